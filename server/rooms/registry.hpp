// What the rooms ask of the records about players. No tick waits for an answer, and play never needs one.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/protocol/endpoint.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/players.hpp"
#include "common/text/text.hpp"

namespace hopline::server {

using PeerId = std::uint32_t;

// All that the records go by. With no token that they know, it is a guest.
struct Person {
  std::optional<Secret> token;
  std::string name;
  Ip ip;
  PeerId connection = 0;
};

// How are these to be shown? The first is the asker's own, and the rest are guests on the sofa.
struct AskNames {
  std::vector<std::string> names;
};

struct ShownNames {
  std::map<std::string, std::string> shown;  // by the name that was asked about
  Text explanation;                          // if the asker's own is not shown as it is
};

struct Complaint {
  Person about;
  std::string room;
};

struct Enquiry {
  using Question =
      std::variant<SignIn, AskNames, AskBoard, AskReplay, AskLinkCode, UseLinkCode, EraseMe, Complaint>;

  Person asker;
  Question question;
};

// Each enquiry gets one. `Ranked` alone comes unasked.
struct Answer {
  using Content = std::variant<Notice, SignedIn, ShownNames, BoardView, ReplayPart, LinkCode, Ranked>;

  PeerId connection = 0;
  Content content;
};

class Registry {
 public:
  virtual ~Registry() = default;

  // The answer comes by `Hub::deliver`, in the order of asking.
  virtual void ask(Enquiry enquiry) = 0;

  // It is on the host's list, so it is not shown unless an answer says that it may be.
  virtual bool is_listed(const std::string& name) const = 0;
};

}  // namespace hopline::server
