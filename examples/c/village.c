/* village ASSETS SAVE NOW: one visit to a village at a time in Unix milliseconds. Run it again with a later time. */

#include <maeul.h>

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void check(maeul_status status) {
    if (status != MAEUL_OK) {
        fprintf(stderr, "%s\n", maeul_last_error());
        exit(1);
    }
}

/* Null only if there is no such file: a save that cannot be read must not pass for none, and be written over.
 * The bytes last until the next call. */
static const void* read_file(const char* path, size_t* size) {
    static char bytes[8 << 20];
    FILE* file = fopen(path, "rb");
    if (!file && errno == ENOENT)
        return NULL;
    *size = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    if (!file || !feof(file)) {
        perror(path);
        exit(1);
    }
    fclose(file);
    return bytes;
}

static int32_t read_asset(void* folder, const char* path, const void** bytes, size_t* size) {
    char whole[1024];
    snprintf(whole, sizeof whole, "%s/%s", (const char*)folder, path);
    *bytes = read_file(whole, size);
    return *bytes != NULL;
}

static maeul_pack* start(char* folder, const char* locale) {
    const maeul_assets assets = {.user = folder, .read = read_asset};
    maeul_pack* pack;
    check(maeul_pack_open(&assets, NULL, &pack));
    maeul_set_locale(pack, locale); /* If the pack lacks it, its fallback is shown. */
    return pack;
}

static maeul_game* resume(maeul_pack* pack, const char* path, int64_t now) {
    size_t size;
    const void* save = read_file(path, &size);
    maeul_game* game;
    check(save ? maeul_game_load(pack, save, size, now, &game) : maeul_game_new(pack, now, &game));

    maeul_string outcome; /* Its "summary" is what to tell a player who returns. */
    check(maeul_game_apply(game, "{\"do\": \"advance\"}", now, &outcome));
    if (!save)
        check(maeul_game_apply(game, "{\"do\": \"recruit\", \"candidate\": \"farmer-1\"}", now, &outcome));
    return game;
}

static void draw(maeul_pack* pack, maeul_game* game, int64_t now) {
    maeul_villager villagers[128];
    size_t count;
    check(maeul_game_poll(game, now));
    check(maeul_game_villagers(game, villagers, 128, &count));
    for (const maeul_villager* one = villagers; one < villagers + count; ++one) {
        maeul_portrait face;
        printf("%s has %" PRId64 " of %" PRId64 "\n", one->name.data, one->held, one->capacity);
        if (maeul_portrait_of(pack, one->character_id.data, &face) == MAEUL_OK)
            printf("  %s at %d,%d, %dx%d\n", face.picture.data, face.from.x, face.from.y, face.from.width,
                   face.from.height);
    }
}

/* Written beside the old save and then renamed, so that being killed halfway loses nothing. */
static int suspend(maeul_game* game, const char* path) {
    maeul_string save;
    char draft[1024];
    check(maeul_game_save(game, &save));
    snprintf(draft, sizeof draft, "%s.new", path);
    FILE* file = fopen(draft, "wb");
    const int is_written = file && fwrite(save.data, save.size, 1, file) == 1;
    return file && fclose(file) == 0 && is_written && rename(draft, path) == 0;
}

int main(int count, char** arguments) {
    if (count != 4)
        return fputs("Usage: village ASSETS SAVE NOW\n", stderr), 2;
    const int64_t now = strtoll(arguments[3], NULL, 10);
    maeul_pack* pack = start(arguments[1], "ko");
    maeul_game* game = resume(pack, arguments[2], now);
    draw(pack, game, now);

    check(maeul_set_locale(pack, "en"));
    draw(pack, game, now);

    const int is_saved = suspend(game, arguments[2]);
    maeul_game_close(game);
    maeul_pack_close(pack);
    return is_saved ? 0 : (perror(arguments[2]), 1);
}
