#pragma once

#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/village.hpp"
#include "support/words.hpp"

#include <maeul.h>
#include <maeul/base/words.hpp>
#include <maeul/json/pointer.hpp>
#include <maeul/json/writer.hpp>

namespace maeul::test {

/// Also holds the string to its promise of a zero byte.
inline std::string textOf(maeul_string text) {
    REQUIRE(text.data[text.size] == '\0');
    return {text.data, text.size};
}

/// What is at a pointer: a text as it is, and anything else on one line.
inline std::string at(const std::string& text, std::string_view pointer) {
    const json::Document document("result", {text});
    const json::Value value = json::valueAt(document.root(), json::parsePointer(pointer).value());
    return value.is(json::Type::String) ? std::string(value.string()) : json::onOneLine(value);
}

/// Gives any Files to the C API, as a game's asset manager would.
struct Assets {
    const Files& files;
    std::string lent{};
    maeul_assets callbacks{this, read, list};

    static int32_t read(void* user, const char* path, const void** bytes, size_t* size) {
        const FileContent content = static_cast<Assets*>(user)->files.read(path);
        return !content.problem && lend(user, content.bytes, bytes, size);
    }

    static int32_t list(void* user, const char* folder, const void** bytes, size_t* size) {
        const Files& files = static_cast<Assets*>(user)->files;
        const auto names = files.list(folder);
        std::string lines;
        for (const std::string& name : files.folders(folder))
            lines += name + "/\n";
        for (const std::string& name : names.value_or(Strings()))
            lines.insert(0, name + '\n');
        return names && lend(user, lines, bytes, size);
    }

    static bool lend(void* user, const std::string& text, const void** bytes, size_t* size) {
        *bytes = (static_cast<Assets*>(user)->lent = text).data();
        *size = text.size();
        return true;
    }
};

/// A pack and perhaps a game, closed with this object. Its calls require success.
struct Host {
    explicit Host(const Files& files = DiskFiles(shippedPack()), const char* languages = nullptr) {
        const Assets assets{files};
        require(maeul_pack_open(&assets.callbacks, languages, &pack));
    }
    ~Host() {
        maeul_game_close(game);
        maeul_pack_close(pack);
    }
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    static void require(maeul_status status) {
        INFO(maeul_last_error());
        REQUIRE(status == MAEUL_OK);
    }

    static std::string result(auto call, auto... arguments) {
        maeul_string text;
        require(call(arguments..., &text));
        return textOf(text);
    }

    void load(const std::string& save) {
        maeul_game_close(game);
        require(maeul_game_load(pack, save.data(), save.size(), 1, &game));
    }
    std::string apply(const std::string& command, Instant now) const {
        return result(maeul_game_apply, game, command.c_str(), now);
    }
    std::string save() const { return result(maeul_game_save, game); }

    maeul_pack* pack = nullptr;
    maeul_game* game = nullptr;
};

inline std::string shippedFile(const std::string& path) {
    return DiskFiles(shippedPack()).read(path).bytes;
}

} // namespace maeul::test
