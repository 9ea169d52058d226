// A player for Milepost. Try it: milepost mille Ann bot:./My.java
// To debug, use System.err. Standard output is for answers only.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

class Player {
  // CHANGE THIS PART. The move with the highest rating is played.
  static int rate(Json move, Json view, int seat) {
    String action = move.get("action").text, card = move.get("card").text;
    if (action.equals("discard")) {
      // Only if nothing can be played, and then a card that we have most of.
      int copies = 0;
      for (Json held : view.get("hand").items) if (held.text.equals(card)) copies++;
      return copies - 10;
    }
    // At mile 700 of Mille Bornes, the moves are "finish" and "extend".
    if (!action.equals("play")) return action.equals("finish") ? 1 : 0;
    String miles = card.replaceFirst("\\D*(\\d{0,6}).*", "$1");
    // Mend our car, or stop theirs, before driving.
    if (miles.isEmpty()) return 300;
    // In Road Race, this would drive backwards.
    Json cars = view.get("cars");
    if (!cars.items.isEmpty() && cars.get(seat).get("gear").text.equals("reverse")) return -100;
    return Integer.parseInt(miles);
  }

  // The rest talks to Milepost: a JSON object on each line in, and a number out for each choice.
  public static void main(String[] arguments) {
    Scanner input = new Scanner(System.in);
    while (input.hasNextLine()) {
      Json message = new Parser(input.nextLine()).value();
      if (!message.get("type").text.equals("choice")) continue;
      List<Integer> ratings = new ArrayList<>();
      int best = 0;
      for (Json move : message.get("moves").items) {
        ratings.add(rate(move, message.get("view"), (int) message.get("seat").number()));
        if (ratings.get(ratings.size() - 1) > ratings.get(best)) best = ratings.size() - 1;
      }
      // Moves count from 1.
      System.out.println(best + 1);
    }
  }
}

// A JSON value: view.get("sides").get(0).get("miles").number(). What is missing has an empty text.
class Json {
  String text = "";                      // a string, a number, true, false or null
  String key = "";                       // its name, if it is in an object
  List<Json> items = new ArrayList<>();  // of an array or an object

  double number() { return Double.parseDouble(text); }

  Json get(int index) { return items.get(index); }

  Json get(String name) {
    for (Json item : items) if (item.key.equals(name)) return item;
    return new Json();
  }
}

// Milepost puts no spaces between values, and escapes only " and \ in them.
class Parser {
  final String line;
  int at = 0;

  Parser(String line) { this.line = line; }

  boolean isAt(String characters) { return characters.indexOf(line.charAt(at)) >= 0; }

  Json value() {
    Json value = new Json();
    StringBuilder text = new StringBuilder();
    if (isAt("\"")) {
      for (at++; !isAt("\""); at++) text.append(line.charAt(isAt("\\") ? ++at : at));
      at++;
    } else if (isAt("[{")) {
      boolean isObject = line.charAt(at++) == '{';
      while (!isAt("]}")) {
        String key = isObject ? value().text : "";
        if (isObject) at++;  // the colon
        Json item = value();
        item.key = key;
        value.items.add(item);
        if (isAt(",")) at++;
      }
      at++;
    } else {
      while (!isAt(",]}")) text.append(line.charAt(at++));
    }
    value.text = text.toString();
    return value;
  }
}
