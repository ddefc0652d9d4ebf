// Moves home that never lose anything.
#pragma once

#include "talon.h"

// Where cards come back, those that may yet be of use on the board: the hosts of cards that are not
// home, their hosts in turn, and whatever covers one of them on its foundation. A base card that is
// home stays there. Any other card that came back could only host more of its own sort, so a line
// can be followed with them all left at home.
static inline Cards wanted_back(const Game *game, Cards home) {
    Cards stays = home & cards_of(BASE_KINDS), wanted = hosts_for(game, ~home) & ~stays;
    for (;;) {
        Cards covering = next_in_suit(wanted & home) & ~cards_of(BASE_KINDS);
        Cards more = (wanted | hosts_for(game, wanted) | covering) & ~stays;
        if (more == wanted) return wanted;
        wanted = more;
    }
}

// Pruning rule (safe). A card due home is safe if each card that could be built on it is home or
// safe itself. Any line can be followed without it: where the line builds on a safe card, send
// that card home instead. If the card was last in its column, the refill comes early; the new card
// then waits there, with the same moves it had on the reserve. That last step fails while cards
// can still be dealt on top of it, so the rule is off then.
//
// Where cards may be built on a base-rank card, it has guests like any other, and is rarely safe.
static inline Cards safe_cards(const Game *game, const Node *node) {
    if (!(game->pruning & PRUNE_SAFE)) return 0;
    if (!game->draw && refills(game, node) && talon_of(game, node)) return 0;
    Cards home = home_of(node), due = due_home(home), safe = 0;
    if (game->take_back) return due & ~wanted_back(game, home);
    for (;;) {
        Cards more = due & ~hosts_for(game, ~(home | safe));
        if (more == safe) return safe;
        safe = more;
    }
}

// Drawing two or three, taking a card shifts the packets, so the rule leaves the talon alone.
// Drawing singly with a cap, no card is drawn past a safe one: sending that home on the way costs
// nothing. Returns the talon's cards that are left to choose from, and adds to `at_once` a safe
// card that is on top of the waste or the stock.
static inline Cards before_safe_card(const Game *game, const Talon *talon, const Node *node,
                                     Cards safe, Cards *at_once) {
    if (game->draw != 1) return ALL_CARDS;
    if (!game->capped) *at_once |= safe & talon->cards;
    Cards allowed = ALL_CARDS;
    FOR_EACH_CARD(card, game->capped ? safe & talon->cards : 0) {
        unsigned place = place_of(game, talon, card);
        if (place - node->cursor <= 1) *at_once |= only(card);
        Cards up_to = game->drawn_before[card] | only(card), ahead = ahead_of(game, talon, node);
        allowed &= place < node->cursor ? ahead | up_to : ahead & up_to;
    }
    return allowed;
}
