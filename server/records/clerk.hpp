// Answers what the rooms ask about players, from the records.
#pragma once

#include <string>

#include "common/protocol/players.hpp"
#include "server/records/store.hpp"
#include "server/records/tables.hpp"
#include "server/rooms/limits.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::server {

struct ClerkSettings {
  int new_players_an_hour = Limits{}.new_players_an_hour;
  std::string pages_url;  // the top of the site, if it has players' pages
};

class Clerk {
 public:
  Clerk(Store& store, const ClerkSettings& settings, WallTime now)
      : store_(store), settings_(settings), now_(now) {}

  // Throws if the records cannot be used.
  Answer answer(const Enquiry& enquiry);

 private:
  Answer::Content on(const Person& asker, const SignIn& sign_in);
  Answer::Content on(const Person& asker, const AskNames& ask);
  Answer::Content on(const Person& asker, const AskBoard& ask);
  Answer::Content on(const Person& asker, const AskReplay& ask);
  Answer::Content on(const Person& asker, const AskLinkCode& ask);
  Answer::Content on(const Person& asker, const UseLinkCode& use);
  Answer::Content on(const Person& asker, const EraseMe& erase);
  Answer::Content on(const Person& asker, const Complaint& complaint);

  PlayerNumber number_of(const Person& asker) const;
  SignedIn enrol(const Person& asker);
  SignedIn signed_in(PlayerNumber player) const;

  Store& store_;
  const ClerkSettings& settings_;
  WallTime now_;
};

}  // namespace hopline::server
