// Plays each replay file that is named through, and prints its last hash.
#include <fmt/format.h>

#include <cstddef>
#include <fstream>
#include <iostream>
#include <span>
#include <sstream>
#include <string>

#include "common/replays/replay_file.hpp"

namespace {

std::string contents_of(const char* file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace

int main(int argc, char** argv) {
  for (const char* file : std::span(argv, static_cast<std::size_t>(argc)).subspan(1)) {
    try {
      const auto last = hopline::check_replay(hopline::decode_replay_file(contents_of(file)));
      std::cout << fmt::format("{:016x}\n", last->hash());
    } catch (const hopline::BadReplay& error) {
      std::cerr << file << ": " << error.what() << '\n';
      return 1;
    }
  }
}
