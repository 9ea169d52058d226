/** 256 words that are easy to spell, of five letters at most. */
export const WORDS: readonly string[] = `
  acorn actor agent album amber angle apple apron arrow atlas award bacon badge bagel baker banjo barn basil
  bean bell bench bike bird blue boat bone book boot box brave bread brick broom brush bus cabin cable cake
  camel camp candy canoe cargo cat chain chair chalk chess chin city clay cliff clock cloud clown coach
  coast coat cocoa coin comet coral corn cow crab crane cream crown cube cup daisy dance desk dish dog door
  dream drum duck eagle earth echo egg elbow farm fence fern ferry field film fire fish flag flute foam fog
  fork fox frog frost fruit game gate ghost giant gift glass globe glove goat gold golf goose grape grass
  green hat hawk hedge hill honey hook horse hotel house ice igloo ink ivy jam jar jazz jeep jelly juice
  kayak key king kite kiwi koala lake lamp lane leaf lemon lime lion lunch magic mango map maple mask melon
  milk mint moon moss motor mouse movie mug music nest north nurse nut oak oasis ocean olive onion opera
  otter oven owl paint panda paper park party pasta path peach pearl pen piano pilot pink pizza plant plate
  plum pond pony pool puppy queen quiz radio raft raven rice ring river robin robot rock roof rope ruby
  salad salt sand scarf seed shark sheep shell ship shirt silk sky sled smile snail snake snow soap sock
  sofa song soup south spark spoon stamp star stone storm sugar swan table taxi tent tiger toast torch tower
  town train tree truck tulip van
`
  .trim()
  .split(/\s+/);
