#include "one_text.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <maeul/base/words.hpp>

#include <fstream>

namespace maeul::text {
namespace {

struct Case {
    std::string word;
    std::string spelling;
    std::string form;
};

void checkAll(std::initializer_list<Case> cases) {
    for (const auto& [word, spelling, form] : cases)
        CHECK(test::formatted("ko", "{x}" + spelling, word) == word + form);
}

} // namespace

TEST_CASE("A particle may be spelled in any of the usual ways") {
    for (const auto& [spelling, afterConsonant, afterVowel] :
         std::initializer_list<std::array<std::string, 3>>{{"이(가)", "이", "가"},
                                                           {"가(이)", "이", "가"},
                                                           {"(이)가", "이", "가"},
                                                           {"(은)는", "은", "는"},
                                                           {"를(을)", "을", "를"},
                                                           {"와(과)의", "과의", "와의"},
                                                           {"아(야)!", "아!", "야!"},
                                                           {"(이)야", "이야", "야"},
                                                           {"(으)로서", "으로서", "로서"},
                                                           {"로(으로)", "으로", "로"},
                                                           {"이라고(라고)", "이라고", "라고"},
                                                           {"예요(이에요)", "이에요", "예요"},
                                                           {"(이)에요", "이에요", "예요"},
                                                           {"(이)었다", "이었다", "였다"},
                                                           {"이었다(였다)", "이었다", "였다"},
                                                           {"(이)에게", "이에게", "에게"}})
        checkAll({{"푸름", spelling, afterConsonant}, {"보리", spelling, afterVowel}});
}

TEST_CASE("A particle follows the last sound that is read aloud") {
    checkAll({{"하늘", "(으)로", "로"},
              {"하늘", "(이)랑", "이랑"},
              {"칡", "(으)로", "으로"},
              {"17", "(으)로", "로"},
              {"ㅋㅋ", "이(가)", "이"},
              {"ㅠㅠ", "이(가)", "가"},
              {"XL", "은(는)", "은"},
              {"「삽」~", "을(를)", "을"},
              {"삽(나무(하))", "을(를)", "을"},
              {"(삽)", "을(를)", "을"},
              {"이(가)", "은(는)", "는"}});
    CHECK(test::formatted("ko", "{x}이(가)", 2'000'000'000'000) == "2,000,000,000,000가");
    CHECK(test::formatted("ko", "{x}이(가)", 200'000'000) == "200,000,000이");
    CHECK(test::formatted("ko", "{x}이(가)", Fixed{1500}) == "1.5가");
    CHECK(test::formatted("ko", "{x}이(가)", Duration{5000}) == "5초가");
}

TEST_CASE("Particles work in decomposed Hangul") {
    checkAll({{"\u1107\u1169\u1105\u1175", "이(가)", "가"},
              {"\u1103\u1169\u11AF", "(으)로", "로"},
              {"\u1107\u1169\u11B7", "(으)로", "으로"},
              {"보리", "\u110B\u1175(\u1100\u1161)", "가"}});
}

TEST_CASE("Both forms stay where the sound is unknown") {
    for (const std::string word : {"Bori", "{level}", "", "...", "50%", "村", "🐄"})
        CHECK(test::formatted("ko", "오늘 {x}가(이) {x}(으)로", word) ==
              concat("오늘 ", word, "가(이) ", word, "(으)로"));
}

TEST_CASE("A particle is resolved after any kind of argument, and nowhere else") {
    for (const auto& [pattern, text] : {std::pair("{x, plural, other {#을(를)}}", "3을"),
                                        {"{x, plural, other {#개}}을(를)", "3개를"},
                                        {"{x, plural, other {{x}}}을(를)", "3을"},
                                        {"{x, number}와(과) {x}은(는)", "3과 3은"},
                                        {"''{x}''이(가) “[{x}]”이(가)", "'3'이 “[3]”이"},
                                        {"도끼({x})을(를) 또 ({x})을(를)", "도끼(3)를 또 (3)을"},
                                        {"{x} 이(가) '{x}'이(가)", "3 이(가) {x}이(가)"},
                                        {"{x}개(보통) {x}(이상) {x}이()", "3개(보통) 3(이상) 3이()"}})
        CHECK(test::formatted("ko", pattern, 3) == text);
    CHECK(test::formatted("ko", "{x, select, a {광부} other {일꾼}}이(가)", "a") == "광부가");
    CHECK(test::formatted("ko", "{x}이(가)", "밀이(가) 🐄 빵") == "밀이(가) 🐄 빵이");
}

TEST_CASE("Particles agree with the outside samples") {
    const auto file = test::samples("josa.tsv");
    if (!file)
        return;
    std::ifstream rows(*file);
    std::string word, first, second, result;
    std::getline(rows, word);
    int count = 0;
    for (; std::getline(rows, word, '\t'); ++count) {
        std::getline(std::getline(std::getline(rows, first, '/'), second, '\t'), result);
        CHECK(test::formatted("ko", concat("{x}", first, '(', second, ')'), word) == result);
        CHECK(test::formatted("ko", concat("{x}", second, '(', first, ')'), word) == result);
    }
    CHECK(count > 0);
}

} // namespace maeul::text
