/* Maeul's C API. docs/embedding.md is the guide, and docs/c-api.md gives the JSON.
 *
 * Status.   Every call that can fail gives a maeul_status, and maeul_last_error() then says why. Nothing throws or
 *           aborts, and a call that fails leaves its results empty.
 * Handles.  They are checked on every call, so a null or closed one is an error and not a crash. Close each one once.
 * Text.     All of it is UTF-8. What you pass is read during the call only.
 * Results.  You free nothing. Each maeul_string belongs to the library, and its function says how long it lasts.
 * Threads.  A pack and the games opened on it are for one thread at a time, which may be any thread. Different packs
 *           share nothing.
 * Time.     Unix milliseconds, which you pass in. The library reads no clock and no file.
 */
#ifndef MAEUL_H
#define MAEUL_H

#include <stddef.h>
#include <stdint.h>

#define MAEUL_VERSION "0.1.0"

#if defined(_WIN32) && defined(MAEUL_EXPORTS)
#define MAEUL_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define MAEUL_API __attribute__((visibility("default")))
#else
#define MAEUL_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using) */

typedef int32_t maeul_status;
enum {
    MAEUL_OK = 0,
    /* Null, closed, or of the other kind. */
    MAEUL_BAD_HANDLE = 1,
    /* A null pointer, or a number out of range. */
    MAEUL_BAD_ARGUMENT = 2,
    MAEUL_BAD_UTF8 = 3,
    /* A pack, bundle, save, command or replay was refused. */
    MAEUL_BAD_DATA = 4,
    MAEUL_NOT_FOUND = 5,
    MAEUL_BUFFER_TOO_SMALL = 6,
    MAEUL_NO_ECONOMY = 7,
    /* No memory, or no handle, is left. */
    MAEUL_EXHAUSTED = 8,
    /* A fault of the library, or an exception from your callback. */
    MAEUL_INTERNAL = 9
};

typedef struct maeul_pack maeul_pack;
typedef struct maeul_game maeul_game;

/* `data` is never null, and a zero byte follows its `size` bytes. */
typedef struct maeul_string {
    const char* data;
    size_t size;
} maeul_string;

typedef struct maeul_rect {
    int32_t x, y, width, height;
} maeul_rect;

/* The library's own MAEUL_VERSION, to compare with the header's. */
MAEUL_API const char* maeul_version(void);
/* Why this thread's last failed call failed. It lasts until the next one fails. */
MAEUL_API const char* maeul_last_error(void);

/* ---- Packs ---- */

/* `languages` is null for all of them, or tags with commas between, such as "ko,en". */

/* From the bytes of maeul-bundle.json. */
MAEUL_API maeul_status maeul_pack_from_bundle(const void* bytes, size_t size, const char* languages, maeul_pack** pack);

/* Paths are relative, with forward slashes. Each callback returns 0 if there is no such thing. Otherwise it points
 * `bytes` at your own memory, which must last until the next callback, or until maeul_pack_open returns. */
typedef struct maeul_assets {
    void* user;
    int32_t (*read)(void* user, const char* path, const void** bytes, size_t* size);
    /* The names in a folder, each ended by a newline, and a folder's with a slash before that. A bundle needs none. */
    int32_t (*list)(void* user, const char* folder, const void** bytes, size_t* size);
} maeul_assets;

/* From a bundle's folder, whose pictures are all checked too; or, given `list`, from a pack's own files. */
MAEUL_API maeul_status maeul_pack_open(const maeul_assets* assets, const char* languages, maeul_pack** pack);
/* Games on it play on until they are closed. */
MAEUL_API maeul_status maeul_pack_close(maeul_pack* pack);

/* MAEUL_BAD_DATA unless these are the bytes that the bundle was made with. Without a bundle, any will do. */
MAEUL_API maeul_status maeul_pack_check_picture(maeul_pack* pack, const char* path, const void* bytes, size_t size);

/* For the pack and all of its games. MAEUL_NOT_FOUND if it has no such language, and then its fallback is shown. */
MAEUL_API maeul_status maeul_set_locale(maeul_pack* pack, const char* locale);

/* `argument` may be null for a view that takes none. The JSON lasts until the next view or replay on this pack. */
MAEUL_API maeul_status maeul_pack_view(maeul_pack* pack, const char* view, const char* argument, maeul_string* json);
/* `save` is null, or the file that the replay names by its path. The JSON lasts as a view's does. */
MAEUL_API maeul_status maeul_play(maeul_pack* pack, const void* replay, size_t size, const void* save, size_t save_size,
                                  maeul_string* json);

/* ---- Display rules: no allocation, and no economy needed. The strings last as long as the pack. ---- */

/* Empty if the pack has no such candidate. */
MAEUL_API maeul_status maeul_roster_name(maeul_pack* pack, const char* roster_id, maeul_string* name);
/* The roster's name, or else your own `saved_name` handed back. Either may be null. */
MAEUL_API maeul_status maeul_villager_name(maeul_pack* pack, const char* roster_id, const char* saved_name,
                                           maeul_string* name);
/* The candidate's character if it is baked, else the role's original, else empty. Either may be null. */
MAEUL_API maeul_status maeul_villager_character_id(maeul_pack* pack, const char* roster_id, const char* role,
                                                   maeul_string* character_id);
/* Any text of the pack; empty if there is none. One with arguments comes as its MessageFormat pattern. */
MAEUL_API maeul_status maeul_text(maeul_pack* pack, const char* key, maeul_string* text);

/* Draw that part of that picture, without smoothing. */
typedef struct maeul_portrait {
    maeul_string picture;
    maeul_rect from;
} maeul_portrait;

MAEUL_API maeul_status maeul_portrait_of(maeul_pack* pack, const char* character_id, maeul_portrait* portrait);

/* ---- Games ---- */

/* `seed` is any number from 0 to 2^53 - 1. */
MAEUL_API maeul_status maeul_game_new(maeul_pack* pack, int64_t seed, maeul_game** game);
/* Migrates the save. If it is refused, keep the file: a newer build may open it. `seed` is for a save without one. */
MAEUL_API maeul_status maeul_game_load(maeul_pack* pack, const void* save, size_t size, int64_t seed,
                                       maeul_game** game);
MAEUL_API maeul_status maeul_game_close(maeul_game* game);

/* The JSON of each of these three lasts until the next of them on this game. */

/* Settles the time up to `now`, then acts. A command that the rules refuse is MAEUL_OK, and its JSON says why. */
MAEUL_API maeul_status maeul_game_apply(maeul_game* game, const char* command, int64_t now, maeul_string* json);
MAEUL_API maeul_status maeul_game_view(maeul_game* game, const char* view, const char* argument, maeul_string* json);
MAEUL_API maeul_status maeul_game_save(maeul_game* game, maeul_string* json);

/* ---- Every frame: no allocation. The strings last until the next maeul_game_apply. ---- */

/* Settles the time, without events. Call it every 400 ms or so; how often changes nothing in the save. */
MAEUL_API maeul_status maeul_game_poll(maeul_game* game, int64_t now);
MAEUL_API maeul_status maeul_game_purse(maeul_game* game, int64_t* gold, int64_t* seals);

typedef struct maeul_villager {
    int64_t level;
    /* What waits in their pouch, net, bag or queue, of how much there is room for. */
    int64_t held;
    int64_t capacity;
    maeul_string id;
    maeul_string name;
    maeul_string character_id;
} maeul_villager;

/* `count` is always set. With too little room nothing else is written, and it is MAEUL_BUFFER_TOO_SMALL. */
MAEUL_API maeul_status maeul_game_villagers(maeul_game* game, maeul_villager* villagers, size_t room, size_t* count);

typedef struct maeul_sprite {
    maeul_string picture;
    /* All of the picture, if this is empty. */
    maeul_rect from;
    /* On a stage of 224 x 120, times the zoom. */
    maeul_rect to;
    /* Of 255. */
    int32_t opacity;
} maeul_sprite;

typedef struct maeul_frame {
    /* Play the work's sound when this differs from the last frame's. */
    int64_t cues;
    /* Draw them in order, without smoothing. There are none if the pack has no vignette for the villager. */
    int32_t count;
    maeul_sprite sprites[4];
} maeul_frame;

/* The vignette of a villager, by their place in maeul_game_villagers. An icon pops after a poll that brought them
 * something. `zoom` is from 1 to 16. */
MAEUL_API maeul_status maeul_game_frame(maeul_game* game, size_t villager, int64_t now, int32_t zoom,
                                        maeul_frame* frame);

/* The village's day. MAEUL_NOT_FOUND if the pack has none, or the library was built without it. */
typedef struct maeul_person {
    maeul_string id;
    maeul_string character_id;
    /* Where they are, or are going. */
    maeul_string place;
    /* Their feet, on the village's map. */
    int32_t x, y;
    /* The row of a walk: up, left, down or right, from 0. */
    int32_t facing;
    int32_t is_walking;
    int32_t is_indoors;
} maeul_person;

/* The villagers in their order, then the residents. It changes nothing. `room` and `count` are as for the villagers. */
MAEUL_API maeul_status maeul_game_people(maeul_game* game, int64_t now, maeul_person* people, size_t room,
                                         size_t* count);

/* NOLINTEND(modernize-use-using) */

#ifdef __cplusplus
}
#endif

#endif
