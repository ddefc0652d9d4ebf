// The kernel's exports. It is freestanding and has no global state: each call is given a block of
// memory, which begins with a buffer for bytes going in and out and holds one search.
#include "position.h"
#include "shorten.h"

#if defined(__wasm__)
#define EXPORT(name) __attribute__((export_name(#name))) name
#elif defined(_WIN32)
#define EXPORT(name) __declspec(dllexport) name
#else
#define EXPORT(name) __attribute__((visibility("default"))) name
#endif

// These mirror encoding.py.
enum { BUFFER_BYTES = 1 << 15, FOR_MOST_HOME = 256 };
typedef enum { RUNNING, UNWINNABLE, WINNABLE, UNKNOWN, BAD_POSITION } Status;

typedef struct {
    uint8_t buffer[BUFFER_BYTES];
    unsigned base;
    uint64_t limit;
    Search search;
} Block;
_Static_assert(sizeof(Block) <= HEADER_BYTES, "the arena must start after the block");
_Static_assert(2 * MOST_PLACINGS <= BUFFER_BYTES, "the buffer must hold a line");

// Counts cross as doubles, which JavaScript and ctypes both pass cheaply and exactly.
static bool start(Block *block, Reader *reader, unsigned options, double nodes, double bytes) {
    Search *search = &block->search;
    if (!read_position(reader, options, &search->game, &search->root)) return false;
    block->base = reader->base;
    block->limit = (uint64_t)nodes;
    search->arena = (Arena){.start = (uint8_t *)block, .size = (size_t)bytes};
    start_search(search, options & FOR_MOST_HOME);
    return true;
}

static Status status_of(const Block *block) {
    switch (block->search.outcome) {
        case WON: return WINNABLE;
        case LOST: return UNWINNABLE;
        case NO_MEMORY: return UNKNOWN;
        case PENDING: break;
    }
    return block->search.nodes < block->limit ? RUNNING : UNKNOWN;
}

// Begins a search of the position in the buffer. The block has `bytes` bytes, at least 1 MB.
Status EXPORT(canfield_start)(Block *block, unsigned length, unsigned options, double nodes,
                              double bytes) {
    Reader reader = {.at = block->buffer, .end = block->buffer + length};
    return start(block, &reader, options, nodes, bytes) ? status_of(block) : BAD_POSITION;
}

// Searches on for about as long as `effort` nodes take.
Status EXPORT(canfield_run)(Block *block, double effort) {
    run_search(&block->search, (int64_t)effort, block->limit);
    return status_of(block);
}

// After a search has ended, begins to shorten its line. Run it until it is no longer RUNNING.
void EXPORT(canfield_shorten)(Block *block) {
    block->limit = keep_line(&block->search) ? UINT64_MAX : 0;
    if (block->limit) start_shortening(&block->search);
}

double EXPORT(canfield_nodes)(const Block *block) { return (double)block->search.nodes; }

// Writes the line to the most cards home so far, last step first, as pairs of a card and where it
// goes. Returns the number of bytes, or -1 if the buffer is too small.
int EXPORT(canfield_line)(Block *block) {
    Search *search = &block->search;
    if (search->visit != visit_for_length && !keep_line(search)) return -1;
    uint8_t *out = block->buffer;
    for (unsigned i = 0; i < search->line.length; i++) {
        Placing step = search->line.placings[i];
        *out++ = card_to_engine(step.card, block->base);
        *out++ = step.onto < ONTO_COLUMN ? card_to_engine(step.onto, block->base) : step.onto;
    }
    return (int)(out - block->buffer);
}

// Searches each position in the buffer, and overwrites the buffer with a Status for each. Returns
// how many there were, or -1 if one was not a position.
int EXPORT(canfield_estimate)(Block *block, unsigned length, unsigned options, double nodes,
                              double bytes) {
    Reader reader = {.at = block->buffer, .end = block->buffer + length};
    int count = 0;
    while (reader.at < reader.end) {
        if (!start(block, &reader, options, nodes, bytes)) return -1;
        run_search(&block->search, INT64_MAX, block->limit);
        block->buffer[count++] = (uint8_t)status_of(block);
    }
    return count;
}

#ifdef __wasm__
// An instance has one block, after its stack and data.
Block *EXPORT(canfield_block)(void) {
    extern uint8_t __heap_base;
    uint8_t *start = (uint8_t *)(((uintptr_t)&__heap_base + 63) & ~(uintptr_t)63);
    return make_addressable(start, sizeof(Block)) ? (Block *)(void *)start : NULL;
}
#endif
