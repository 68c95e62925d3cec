#include "app/cli/command.h"

int main(int argc, char** argv) { return static_cast<int>(trawl::run_command_line({argv, argv + argc})); }
