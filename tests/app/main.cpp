#include "tests/support/gui_main.h"

int main(int argc, char** argv) {
    return downhill::test::runGuiTests(argc, argv);
}
