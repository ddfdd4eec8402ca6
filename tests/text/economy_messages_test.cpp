#include "c/host.hpp"

#include <maeul/base/words.hpp>
#include <maeul/display/views.hpp>
#include <maeul/economy/screens.hpp>
#include <maeul/text/formatter.hpp>
#include <maeul_format.h>

namespace maeul::test {

TEST_CASE("Every shipped message of the economy comes out as plain words") {
    text::Formatter formatter;
    for (const char* locale : {"en", "ko"})
        for (const Amount amount : {Amount(0), Amount(1), Amount(2), Amount(1234), limits::amount})
            for (const MessageKind& kind : economyMessages()) {
                const Display display(shippedEconomy(), locale);
                Message message{kind.key};
                for (const std::string_view name : kind.arguments) {
                    Message::Value value = amount;
                    if (name == "name" || name == "subject")
                        value = std::string(amount % 2 == 0 ? "보리" : "밀");
                    else if (name == "time")
                        value = Duration{amount};
                    else if (name == "rate")
                        value = Fixed{amount};
                    message.arguments.push_back({name, value});
                }
                const std::string words = formatter.format(display, message);
                INFO(locale << ' ' << kind.key << ": " << words);
                CHECK(display.languageOf(display.pack().texts.find(kind.key))->locale() == locale);
                CHECK(Host::result(maeul_format, views::message(display, message).text().c_str()) == words);
                const std::array<std::string_view, 13> leftovers{
                    "{", "}", "#", "-", kind.key, "(가)", "(이)", "(는)", "(은)", "(를)", "(을)", "(과)", "(으)"};
                CHECK(std::ranges::none_of(leftovers, [&](std::string_view part) { return words.contains(part); }));
            }
}

TEST_CASE("L2: a name that a player typed is shown as typed") {
    text::Formatter formatter;
    for (const std::string name : {"{level}", "이(가)", "it's '{name}' #"})
        for (const char* locale : {"en", "ko"}) {
            Game game = gameFrom(concat(R"({"version": 10, "gold": 1000000, "villagers": [
                {"id": "v", "role": "farmer", "name": ")",
                                        name, "\"}]}"),
                                 shippedEconomy());
            game.display().setLocale(locale);
            const Event left = game.apply({Verb::Dismiss, "v"}, newYear).back();
            const std::string words = formatter.format(game.display(), messageOf(game.display(), left));
            INFO(words);
            CHECK(words.starts_with(name));
            const json::Tree message = views::message(game.display(), messageOf(game.display(), left));
            CHECK(Host::result(maeul_format, message.text().c_str()) == words);
        }
}

TEST_CASE("maeul_format refuses what is no message") {
    maeul_string words;
    for (const char* message : {"", "[]", R"({"pattern": "{"})", R"({"pattern": "{n}", "arguments": {"n": true}})"})
        CHECK(maeul_format(message, &words) == MAEUL_BAD_DATA);
    CHECK(maeul_format("\xFF", &words) == MAEUL_BAD_UTF8);
    CHECK(textOf(words) == "message is not UTF-8");
    CHECK(maeul_format(nullptr, nullptr) == MAEUL_BAD_ARGUMENT);
}

} // namespace maeul::test
