#include "command_line.hpp"

#include <maeul/base/interruption.hpp>

#include <iostream>

#ifdef _WIN32
#include <windows.h>
#endif

int main(int argc, char** argv) {
#ifdef _WIN32
    SetConsoleOutputCP(CP_UTF8);
#endif
    maeul::finishWritesWhenInterrupted();
    return maeul::cli::run({argv + 1, argv + argc}, std::cout, std::cerr);
}
