/** What canfield.bridge.strip sends. A card's place is its index in `places`. */

export interface StripCard {
  /** Null until the card has been seen. */
  card: string | null;
  name: string | null;
  /** How many presses of the stock put it on top of the waste; null if no number does. */
  draws: number | null;
  /** Whether it comes up only in the next pass. */
  later: boolean;
  fits: boolean;
  /** The places that come up once it is taken. */
  then: number[];
}

export interface Strip {
  /** How many cards a draw turns. */
  packet: number;
  /** How many of the places are in the waste. */
  turned: number;
  /** The waste from the bottom, then the stock as drawn. */
  places: StripCard[];
}
