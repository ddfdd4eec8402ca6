/* play_replay BUNDLE REPLAY OUT: plays through the shared library, in plain C99, and writes what maeul_play gives. */

#include <maeul.h>

#include <stdio.h>

enum { room = 4 << 20 };
static char bundle[room], replay[room];

static size_t read_file(const char* path, char* bytes) {
    FILE* file = fopen(path, "rb");
    const size_t size = file ? fread(bytes, 1, room, file) : 0;
    if (file)
        fclose(file);
    return size;
}

int main(int count, char** arguments) {
    maeul_pack* pack = NULL;
    maeul_string played;
    if (count != 4 || maeul_pack_from_bundle(bundle, read_file(arguments[1], bundle), NULL, &pack) ||
        maeul_play(pack, replay, read_file(arguments[2], replay), NULL, 0, &played)) {
        fprintf(stderr, "play_replay: %s\n", maeul_last_error());
        return 1;
    }
    FILE* out = fopen(arguments[3], "wb");
    return !out || fwrite(played.data, played.size, 1, out) != 1 || fclose(out) || maeul_pack_close(pack);
}
