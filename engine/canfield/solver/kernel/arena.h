// All of a search's memory: one block, handed out from the front and never freed.
#pragma once

#include "game.h"

// A Ref counts in units of a Node, so that 32 bits span 128 GB.
enum { UNIT = sizeof(Node), CHUNK_BYTES = 1 << 14 };

// What is left free at the front. It is the same on every target, so that a memory cap stops each at
// the same node.
enum { HEADER_BYTES = 640 << 10 };

typedef struct {
    uint8_t *start;
    size_t used, size;
    size_t chunk, chunk_end;  // where the next nodes go
} Arena;

// Natively the caller maps the whole block. In wasm it lies at the end of memory, which grows.
static bool make_addressable(const uint8_t *start, size_t bytes) {
#ifdef __wasm__
    enum { PAGE = 1 << 16, SPARE_PAGES = 16 };
    size_t pages = __builtin_wasm_memory_size(0), needed = ((size_t)start + bytes) / PAGE + 1;
    return needed <= pages ||
           __builtin_wasm_memory_grow(0, needed - pages + SPARE_PAGES) != (size_t)-1;
#else
    (void)start, (void)bytes;
    return true;
#endif
}

static void empty_arena(Arena *arena) {
    arena->used = HEADER_BYTES;
    arena->chunk = arena->chunk_end = 0;
}

// A block of uninitialised memory, or NULL at the cap. `bytes` is a multiple of UNIT.
static void *allocate(Arena *arena, size_t bytes) {
    if (bytes > arena->size - arena->used) return NULL;
    if (!make_addressable(arena->start, arena->used + bytes)) return NULL;
    arena->used += bytes;
    return arena->start + arena->used - bytes;
}

// Makes a block the place for the next nodes. This is how an outgrown index is used again.
static void store_nodes_in(Arena *arena, void *block, size_t bytes) {
    if (bytes <= arena->chunk_end - arena->chunk) return;
    arena->chunk = (size_t)((uint8_t *)block - arena->start);
    arena->chunk_end = arena->chunk + bytes;
}

static inline Ref allocate_node(Arena *arena, size_t bytes) {
    if (bytes > arena->chunk_end - arena->chunk) {
        void *block = allocate(arena, CHUNK_BYTES);
        if (!block) return 0;
        store_nodes_in(arena, block, CHUNK_BYTES);
    }
    arena->chunk += bytes;
    return (Ref)((arena->chunk - bytes) / UNIT);
}

static inline Node *node_at(const Arena *arena, Ref ref) {
    return (Node *)(void *)(arena->start + (size_t)ref * UNIT);
}

static inline Ref ref_of(const Arena *arena, const Node *node) {
    return (Ref)((size_t)((const uint8_t *)node - arena->start) / UNIT);
}
