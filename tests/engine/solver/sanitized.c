// Runs the kernel on positions from standard input, each a length and its bytes, and prints each
// answer. The block is exactly as large as the memory cap, so that the sanitizer sees any overrun.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "kernel.c"

enum { SCRATCH_BYTES = 64 << 20, SCRATCH_NODES = 20000 };

static bool scout_rejects(const Game *game, unsigned ordered, const Node *node,
                          Deadlines *deadlines) {
    static _Alignas(Node) uint8_t scratch[SCRATCH_BYTES];
    Arena arena = {.start = scratch, .used = UNIT, .size = SCRATCH_BYTES};
    Scout scout;
    relax_game(game, ordered, &scout.relaxed);
    if (deadlines) scout.relaxed.game = *game;
    open_scout(&scout, &arena, NULL, deadlines);
    ask(&scout, &arena, node);
    for (int i = 0; i < (deadlines ? 300 : SCRATCH_NODES) && is_thinking(&scout); i++) {
        while (is_crowded(&scout.table)) grow_table(&scout.table, &arena);
        think(&scout, &arena);
    }
    return !is_thinking(&scout) && ask(&scout, &arena, node) == LOST;
}

// A rule that wrongly gives up on a position seldom changes a verdict, as most games can be won in
// many ways. So a line found without those rules is checked against them at every step.
static void check_no_rule_rejects_the_line(const Search *search, unsigned sound) {
    Game game = search->game;
    game.pruning |= sound & (PRUNE_RELAXED | PRUNE_DEADLOCK | PRUNE_BURIAL | PRUNE_DEADLINE |
                             PRUNE_RANKS);
    static Deadlines deadlines;
    deadlines.is_open = false;
    for (Ref ref = search->best; ref; ref = node_at(&search->arena, ref)->parent) {
        const Node *node = node_at(&search->arena, ref);
        assert(most_home_despite_burial(&game, node) >= search->most_home);
        if (search->outcome != WON) continue;
        assert(!is_deadlocked(&game, node));
        assert(!can_relax(&game) || !node->reserve || !scout_rejects(&game, ref % 13, node, NULL));
        assert(!misses_deadline(&game, &deadlines, node));
        assert(!(game.pruning & PRUNE_RANKS) || !scout_rejects(&game, 0, node, &deadlines));
    }
}

int main(int count, char **arguments) {
    if (count != 4) return 2;
    unsigned options = (unsigned)atoi(arguments[1]);
    double nodes = atof(arguments[2]), bytes = atof(arguments[3]);
    Block *block = malloc((size_t)bytes);
    for (int length; (length = getchar()) != EOF;) {
        if (fread(block->buffer, 1, (size_t)length, stdin) != (size_t)length) return 2;
        unsigned sound = ((const Header *)block->buffer)->sound;
        Status status = canfield_start(block, (unsigned)length, options, nodes, bytes);
        while (status == RUNNING) status = canfield_run(block, 100);
        printf("%d %.0f\n", status, status == BAD_POSITION ? 0 : canfield_nodes(block));
        if (status != BAD_POSITION && !(options & (PRUNE_RELAXED | PRUNE_BURIAL))) {
            check_no_rule_rejects_the_line(&block->search, sound);
        }
        if (status == WINNABLE || (status != BAD_POSITION && options & FOR_MOST_HOME)) {
            canfield_shorten(block);
            canfield_run(block, 300);
            canfield_line(block);
        }
    }
    free(block);
    return 0;
}
