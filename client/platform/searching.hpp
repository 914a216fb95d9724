// Looking for servers on the local network, where a platform can.
#pragma once

#include <memory>
#include <vector>

#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

struct FoundServer {
  Address address;
  Beacon beacon;
};

class Search {
 public:
  virtual ~Search() = default;

  virtual void update(Time now) = 0;
  virtual bool is_done() const = 0;
  // Each server once, however many of its interfaces answered.
  virtual const std::vector<FoundServer>& found() const = 0;
};

class Searching {
 public:
  virtual ~Searching() = default;

  virtual std::unique_ptr<Search> start_search(Time now) = 0;
};

}  // namespace hopline::client
