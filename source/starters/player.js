// A player for Milepost. Try it: milepost mille Ann bot:./my.js
// To debug, use console.error(...). Standard output is for answers only.

// CHANGE THIS PART. The move with the highest rating is played.
function rate(move, view, seat) {
  // Discard only if nothing can be played, and then a card that we have most of.
  if (move.action === 'discard') return view.hand.filter((card) => card === move.card).length - 10;
  // At mile 700 of Mille Bornes, the moves are "finish" and "extend".
  if (move.action !== 'play') return move.action === 'finish' ? 1 : 0;
  const miles = move.card.match(/\d+/);
  // Mend our car, or stop theirs, before driving.
  if (!miles) return 300;
  // In Road Race, this would drive backwards.
  if (view.cars?.[seat].gear === 'reverse') return -100;
  return Number(miles[0]);
}

// The rest talks to Milepost: a JSON object on each line in, and a number out for each choice.
import('node:readline').then(({ createInterface }) => {
  createInterface({ input: process.stdin }).on('line', (line) => {
    const message = JSON.parse(line);
    if (message.type !== 'choice') return;
    const ratings = message.moves.map((move) => rate(move, message.view, message.seat));
    // Moves count from 1.
    console.log(ratings.indexOf(Math.max(...ratings)) + 1);
  });
});
