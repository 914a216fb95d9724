#include "client/screens/friendly_name.hpp"

#include <cstdint>
#include <string>

#include "common/protocol/entropy.hpp"
#include "common/text/friendly_names.hpp"

namespace hopline::client {
namespace {

std::string one_of(const auto& words, Entropy& entropy) {
  return words[entropy.number<std::uint32_t>() % words.size()];
}

}  // namespace

std::string friendly_name(Entropy& entropy) {
  const std::string temperament = one_of(temperaments, entropy);
  return temperament + ' ' + one_of(pond_dwellers, entropy);
}

}  // namespace hopline::client
