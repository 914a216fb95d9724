// What the hub passes on to the registry, and what it does with the answers.
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <variant>

#include "common/protocol/players.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/hub.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/registry.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {
namespace {

// Of one connection, so that the registry's queue is bounded and nobody can fill it.
constexpr int most_enquiries_waiting = 4;

}  // namespace

// Asking

void Hub::enquire(Peer& peer, Enquiry::Question question) {
  if (!registry_ || peer.enquiries >= most_enquiries_waiting) return;

  ++peer.enquiries;
  registry_->ask({peer.badge->person(peer.badge->names().front().used), std::move(question)});
}

// For what a person has asked for. Their game asks again by itself only for boards and replays.
void Hub::enquire_or_decline(Peer& peer, Enquiry::Question question) {
  if (peer.enquiries < most_enquiries_waiting) {
    enquire(peer, std::move(question));
  } else {
    peer.send(Notice{tr("The server is busy. Try again in a moment.")});
  }
}

// The token counts from now on, so that a match is credited even if the answer is long in coming. But there
// must be an answer, which may show that its player is banned.
void Hub::on(Peer& peer, const SignIn& sign_in, Time /*now*/) {
  if (peer.badge->token || peer.enquiries >= most_enquiries_waiting) return;

  peer.badge->token = sign_in.token;
  enquire(peer, sign_in);
}

void Hub::on(Peer& peer, const AskBoard& ask, Time /*now*/) { enquire(peer, ask); }
void Hub::on(Peer& peer, const AskReplay& ask, Time /*now*/) { enquire(peer, ask); }
void Hub::on(Peer& peer, const AskLinkCode& ask, Time /*now*/) { enquire_or_decline(peer, ask); }
void Hub::on(Peer& peer, const EraseMe& erase, Time /*now*/) { enquire_or_decline(peer, erase); }

void Hub::on(Peer& peer, const UseLinkCode& use, Time now) {
  if (const std::optional<Refusal> refusal = gate_.check_guesses(peer.ip, now)) {
    peer.send(Notice{refusal->message});
    return;
  }

  gate_.count_guess(peer.ip, 1, now);
  enquire_or_decline(peer, use);
}

void Hub::on(Peer& peer, const ReportName& report, Time /*now*/) {
  const std::optional<Person> about = peer.room ? peer.room->person_shown_as(report.name) : std::nullopt;
  if (!about) {
    peer.send(Notice{tr("Nobody in this room has that name any more.")});
    return;
  }

  journal_.happened("reported", peer, about->name);
  enquire_or_decline(peer, Complaint{*about, peer.room->plan().code});
}

bool Hub::set_names(Peer& peer, std::span<const Participant> players) {
  const std::string first_name = peer.badge->names().front().given;
  if (peer.badge->set_names(players, registry_)) peer.has_new_names = true;
  const bool is_renamed = peer.badge->names().front().given != first_name;
  if (is_renamed) journal_.happened("renamed", peer);

  ask_about_new_names(peer);
  return is_renamed;
}

void Hub::review_names_of(Peer& peer) {
  peer.has_new_names = true;
  ask_about_new_names(peer);
}

// This waits for a turn, and takes the first that is free: or a flood of other questions would keep a tag
// away.
void Hub::ask_about_new_names(Peer& peer) {
  if (!peer.has_new_names || peer.is_elsewhere || peer.enquiries >= most_enquiries_waiting) return;

  peer.has_new_names = false;
  enquire(peer, AskNames{peer.badge->names_used()});
}

// Answers

void Hub::take_answer(Peer& peer, const auto& message, Time /*now*/) {
  if (peer.dialect.has<Notice>()) peer.send(message);
}

void Hub::take_answer(Peer& peer, const SignedIn& signed_in, Time now) {
  Badge& badge = *peer.badge;
  if (signed_in.token || signed_in.player == 0) badge.token = signed_in.token;

  if (std::exchange(badge.player, signed_in.player) != signed_in.player) {
    journal_.happened(signed_in.player == 0 ? "erased" : "signed_in", peer);
    peer.has_new_names = true;
  }

  peer.send(signed_in);
  if (const std::optional<Refusal> ban = gate_.bans().check(peer.ip, badge.player)) shut_out(peer, *ban, now);
}

void Hub::take_answer(Peer& peer, const ShownNames& names, Time now) {
  const bool has_changed = peer.badge->take_in(names);
  if (has_changed && peer.room) peer.room->review_names();

  const std::string& own = peer.badge->names().front().used;
  if (names.explanation.empty() || std::exchange(peer.explained_name, own) == own) return;
  take_answer(peer, Notice{names.explanation}, now);
}

void Hub::deliver(const Answer& answer, Time now) {
  Peer* peer = find(answer.connection);
  if (!peer) return;

  if (!std::holds_alternative<Ranked>(answer.content)) --peer->enquiries;
  std::visit([&](const auto& content) { take_answer(*peer, content, now); }, answer.content);
  if (peer->closed) return;

  if (exchange_) exchange_->answered(*peer);
  ask_about_new_names(*peer);
}

}  // namespace hopline::server
