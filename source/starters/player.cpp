// A player for Milepost. Try it: milepost mille Ann bot:./my.cpp
// To debug, use std::cerr. Standard output is for answers only.
#include <iostream>
#include <string>
#include <vector>

// A JSON value: view["sides"][0]["miles"].number(). What is missing has an empty text.
struct Json {
  std::string text;               // a string, a number, true, false or null
  std::string key;                // its name, if it is in an object
  std::vector<Json> items;        // of an array or an object
  double number() const { return std::stod(text); }
  const Json& operator[](int index) const { return items.at(index); }
  const Json& operator[](const std::string& name) const {
    static const Json missing{};
    for (const Json& item : items)
      if (item.key == name) return item;
    return missing;
  }
};

// CHANGE THIS PART. The move with the highest rating is played.
int rate(const Json& move, const Json& view, int seat) {
  const std::string action = move["action"].text, card = move["card"].text;
  if (action == "discard") {
    // Only if nothing can be played, and then a card that we have most of.
    int copies = 0;
    for (const Json& held : view["hand"].items) copies += held.text == card;
    return copies - 10;
  }
  // At mile 700 of Mille Bornes, the moves are "finish" and "extend".
  if (action != "play") return action == "finish" ? 1 : 0;
  const size_t miles = card.find_first_of("0123456789");
  // Mend our car, or stop theirs, before driving.
  if (miles == std::string::npos) return 300;
  // In Road Race, this would drive backwards.
  if (!view["cars"].items.empty() && view["cars"][seat]["gear"].text == "reverse") return -100;
  return std::stoi(card.substr(miles, 6));
}

// The rest talks to Milepost: a JSON object on each line in, and a number out for each choice.
// Milepost puts no spaces between values, and escapes only " and \ in them.
Json parse(const char*& at) {
  Json value;
  if (*at == '"') {
    for (at++; *at != '"'; at++) value.text += *at == '\\' ? *++at : *at;
    at++;
  } else if (*at == '[' || *at == '{') {
    const bool isObject = *at++ == '{';
    while (*at != ']' && *at != '}') {
      const std::string key = isObject ? parse(at).text : "";
      if (isObject) at++;  // the colon
      value.items.push_back(parse(at));
      value.items.back().key = key;
      if (*at == ',') at++;
    }
    at++;
  } else {
    while (*at != ',' && *at != ']' && *at != '}') value.text += *at++;
  }
  return value;
}

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    const char* at = line.c_str();
    const Json message = parse(at);
    if (message["type"].text != "choice") continue;
    std::vector<int> ratings;
    size_t best = 0;
    for (const Json& move : message["moves"].items) {
      ratings.push_back(rate(move, message["view"], message["seat"].number()));
      if (ratings.back() > ratings[best]) best = ratings.size() - 1;
    }
    // Moves count from 1. Without the flush in std::endl, the answer might never leave this program.
    std::cout << best + 1 << std::endl;
  }
}
