#pragma once

#include <maeul/json/tree.hpp>

namespace maeul::json {

/// Writes JSON as it goes, indented by two spaces. Short lists and objects of plain values stay on one line.
class Writer {
public:
    static constexpr std::size_t mostOnALine = 6;

    void reserve(std::size_t bytes) { mOut.reserve(bytes); }

    void open(Type container, bool isOneLine);
    void close();
    /// Comes before each member of an object.
    void key(std::string_view name);
    /// For one that is known to need no escape.
    void plainKey(std::string_view name);

    void string(std::string_view text);
    void number(std::int64_t whole);
    /// A number, flag or null as it is spelt.
    void word(std::string_view spelling);
    void write(const Tree& tree);
    void write(Value value);

    /// With a final newline.
    std::string finish();

private:
    friend std::string onOneLine(Value value);

    struct Open {
        Type type;
        bool isOneLine;
        bool isEmpty = true;
    };

    void separate();
    void startValue();
    void quote(std::string_view text);

    std::string mOut;
    std::vector<Open> mOpen;
    bool mStaysOnOneLine = false;
};

std::string quoted(std::string_view text);
std::string textOf(Value value);
/// Empty for an absent value.
std::string onOneLine(Value value);

} // namespace maeul::json
