// busy_save PACK [VILLAGERS]: prints the save that the rows on time start from.

#include "busy_village.hpp"

#include <maeul/base/disk_files.hpp>
#include <maeul/content/bundle.hpp>

#include <iostream>

int main(int count, char** arguments) {
    using namespace maeul;
    if (count < 2)
        return 2;
    const PackPtr pack = loadForGame(DiskFiles(arguments[1])).pack;
    std::cout << writeSave(
        bench::busyVillage(*pack, count > 2 ? std::stoul(arguments[2]) : bench::villageSizeFor(*pack)));
}
