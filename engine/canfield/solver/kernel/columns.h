// Moves for any rules, on nodes that record what each card lies on.
#pragma once

#include "safe.h"
#include "talon.h"

typedef struct {
    Cards tops;      // uncovered cards
    Cards movable;   // cards that may move to another column, with all on them
    unsigned empty;  // bit n: column n is empty
    Card top[COLUMNS];
    uint8_t column[CARD_BITS];  // of each movable card
} Columns;

// With a waste, columns are interchangeable and every bottom card lies on the first floor, so that
// positions differing in the order of their columns are one node.
static inline unsigned floor_of(const Game *game, unsigned column) {
    return ONTO_COLUMN + (game->draw ? 0 : column);
}

static inline bool is_built_on(const Game *game, unsigned card, unsigned host) {
    return has(guests_for(game, only(host)), card);
}

// Two empty columns take a run apart a card at a time and put it together again: each card goes
// into one, and the cards that lay on it follow as a whole column. So any tail can move, and the
// search takes that as one step, which lines.py spells out.
static inline bool can_unstack(const Game *game, const Node *node) {
    return game->unstacks && count_cards(bottoms_of(node)) + 2 <= game->columns;
}

static inline void survey_column(const Game *game, const State *state, unsigned top,
                                 bool tails_move, Columns *all) {
    unsigned card = top;
    Cards run = only(card);
    while (state->under[card] < ONTO_COLUMN &&
           (game->draw || is_built_on(game, card, state->under[card]))) {
        card = state->under[card];
        run |= only(card);
    }
    while (state->under[card] < ONTO_COLUMN) card = state->under[card];
    unsigned column =
        game->draw ? first_card(all->empty) : state->under[card] - (unsigned)ONTO_COLUMN;
    Cards one = game->group == GROUP_WHOLE ? 0 : only(top);
    Cards whole = game->group == GROUP_TOP ? 0 : run & only(card);
    Cards movable = tails_move ? run : one | whole;
    all->empty &= ~(1u << column);
    all->top[column] = (Card)top;
    all->movable |= movable;
    FOR_EACH_CARD(each, movable) all->column[each] = (uint8_t)column;
}

static inline Cards tops_of(const State *state) {
    Cards covered = 0;
    FOR_EACH_CARD(card, state->node.board & ~state->node.marks) covered |= only(state->under[card]);
    return state->node.board & ~covered;
}

// The cards whose tails are seldom worth unstacking, as that uncovers no card that is due home.
static inline Cards idle_tails(const Game *game, const Node *node) {
    if (!can_unstack(game, node)) return 0;
    const State *state = (const State *)node;
    Cards due = due_home(home_of(node)), idle = 0;
    FOR_EACH_CARD(card, node->board & ~node->marks & ~tops_of(state))
        if (!has(due, state->under[card])) idle |= only(card);
    return idle;
}

static inline void survey(const Game *game, const State *state, Columns *all) {
    all->tops = tops_of(state);
    all->movable = 0;
    all->empty = (1u << game->columns) - 1;
    bool tails_move = game->group == GROUP_TAIL || can_unstack(game, &state->node);
    FOR_EACH_CARD(top, all->tops) survey_column(game, state, (unsigned)top, tails_move, all);
}

static inline void lay_card(State *state, unsigned card, unsigned onto) {
    put_card(&state->node, card, onto);
    state->under[card] = onto == ONTO_HOME ? 0 : (uint8_t)onto;
}

static inline State *add_by_columns(const Game *game, const Talon *talon, const State *state,
                                    Cards cards, unsigned onto, State *out) {
    const Node *node = &state->node;
    FOR_EACH_CARD(card, cards) {
        State *child = out++;
        *child = *state;
        child->node.card = (Card)card;
        child->node.onto = (uint8_t)(game->draw && onto == ONTO_COLUMN ? ONTO_EMPTY : onto);
        lay_card(child, (unsigned)card, onto);
        if (has(talon->cards, card)) {
            take_from_talon(game, talon, &child->node, (unsigned)card);
        } else if (!has(node->board, card)) {
            if (!has(node->marks, card)) child->node.reserve--;
        } else if (has(node->marks, card) && refills(game, node)) {
            lay_card(child, game->reserve[--child->node.reserve], state->under[card]);
        }
    }
    return out;
}

// Builds each of `cards` on each column that takes it, other than its own.
static inline State *add_builds(const Game *game, const Talon *talon, const State *state,
                                const Columns *all, Cards cards, State *out) {
    for (unsigned column = 0; cards && column < game->columns; column++) {
        if (has(all->empty, column)) continue;
        Cards guests = cards & guests_for(game, only(all->top[column]));
        FOR_EACH_CARD(card, guests & all->movable) {
            if (all->column[card] == column) guests &= ~only(card);
        }
        out = add_by_columns(game, talon, state, guests, all->top[column], out);
    }
    return out;
}

static inline State *add_deal(const Game *game, const Talon *talon, const State *state,
                              const Columns *all, State *child) {
    *child = *state;
    child->node.onto = ONTO_DEAL;
    const Card *stock = game->talon_order + game->talon_size - talon->size;
    for (unsigned column = 0; column < game->columns && column < talon->size; column++) {
        lay_card(child, stock[column],
                 has(all->empty, column) ? floor_of(game, column) : all->top[column]);
    }
    return child + 1;
}

// Writes the state's children, likeliest first, and returns their end.
static inline State *expand_columns(const Game *game, const State *state, State *out) {
    const Node *node = &state->node;
    Columns all;
    survey(game, state, &all);
    Cards bottoms = bottoms_of(node), reserve = top_of_reserve(game, node->reserve),
          due = due_home(home_of(node));
    Talon talon = talon_at(game, node);

    Cards safe = safe_cards(game, node), forced = safe & (all.tops | reserve);
    Cards in_reach = before_safe_card(game, &talon, node, safe, &forced);
    if (forced) return add_by_columns(game, &talon, state, forced & -forced, ONTO_HOME, out);

    Cards fits = guests_for(game, all.tops), back = returning(game, node);
    Cards wanted = all.empty ? ALL_CARDS : due | fits;
    Cards waste = game->draw ? uncoverable(game, &talon, in_reach & wanted) : 0;
    out =
        add_by_columns(game, &talon, state, due & (reserve | (all.tops & bottoms)), ONTO_HOME, out);
    out = add_builds(game, &talon, state, &all, fits & (reserve | (all.movable & bottoms)), out);
    out =
        add_by_columns(game, &talon, state, due & (waste | (all.tops & ~bottoms)), ONTO_HOME, out);
    out = add_builds(game, &talon, state, &all, fits & (waste | (all.movable & ~bottoms)), out);
    out = add_builds(game, &talon, state, &all, fits & back, out);

    // Which empty column a card starts, or that a whole column moves to one, matters only to a
    // deal.
    bool will_deal = !game->draw && talon.size;
    Cards starters =
        may_start_column(game, waste, reserve | back | (all.movable & ~(will_deal ? 0 : bottoms)));
    FOR_EACH_CARD(column, will_deal ? all.empty : all.empty & -all.empty) {
        out = add_by_columns(game, &talon, state, starters, floor_of(game, (unsigned)column), out);
    }
    return will_deal ? add_deal(game, &talon, state, &all, out) : out;
}
