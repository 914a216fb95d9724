#include "common/codec/packed.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace hopline {

void MixedRadix::refuse_value(int value, int low, int high) {
  throw std::out_of_range(fmt::format("cannot pack {} into a field of {} to {}", value, low, high));
}

void MixedRadix::refuse_product() {
  throw std::overflow_error("cannot pack fields whose ranges together need more than 64 bits");
}

}  // namespace hopline
