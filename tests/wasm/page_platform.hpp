// The least that a Platform can be: one server in the same process, storage in memory, and no optional part.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/platform/clipboard.hpp"
#include "client/platform/platform.hpp"
#include "client/platform/searching.hpp"
#include "client/platform/servers.hpp"
#include "client/platform/storage.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/entropy.hpp"
#include "common/text/text.hpp"
#include "tests/support/seeded_entropy.hpp"
#include "tests/wasm/hub_in_page.hpp"

namespace hopline::test {

class PageServers final : public client::Servers {
 public:
  HubInPage& hub() { return hub_; }

  client::PinnedDial dial(const Address& /*address*/) override {
    return {.dial = [this] { return hub_.connect(); }};
  }
  void admitted_by(const Address& /*address*/) override {}
  std::vector<Address> recent() override { return {}; }
  bool is_private(const std::string& /*host*/) const override { return true; }
  std::unique_ptr<client::LocalServer> start_local(std::uint64_t /*day*/) override {
    return std::make_unique<Local>(hub_);
  }

 private:
  class Local final : public client::LocalServer {
   public:
    explicit Local(const HubInPage& hub) : hub_(hub) {}

    const Address& address() const override { return address_; }
    const std::string& network_host() const override { return address_.host; }
    std::size_t clients() const override { return hub_.clients(); }

   private:
    const HubInPage& hub_;
    Address address_{"localhost"};
  };

  HubInPage hub_;
};

class PageStorage final : public client::Storage {
 public:
  std::future<void> in_background(std::function<void()> work) override {
    return std::async(std::launch::deferred, std::move(work));
  }

  std::optional<std::string> read(const std::string& name) const override {
    if (!contents_.contains(name)) return std::nullopt;
    return contents_.at(name);
  }

  void write(const std::string& name, std::string_view bytes) override { contents_[name] = bytes; }
  void while_locked(const std::function<void()>& work) override { work(); }
  std::optional<std::string> set_aside(const std::string& /*name*/) override { return std::nullopt; }
  std::string place_of(const std::string& name) const override { return name; }
  std::string database_of(const std::string& /*name*/) const override { return ":memory:"; }

 private:
  std::map<std::string, std::string> contents_;
};

class PagePlatform final : public client::Platform,
                           private client::Calendar,
                           private client::Clipboard,
                           private client::KeyLabels {
 public:
  HubInPage& hub() { return servers_.hub(); }

  client::Servers& servers() override { return servers_; }
  client::Storage& storage() override { return storage_; }
  Entropy& entropy() override { return entropy_; }
  const client::Calendar& calendar() override { return *this; }
  client::Clipboard& clipboard() override { return *this; }
  const client::KeyLabels& key_labels() override { return *this; }

  client::Hosting* hosting() override { return nullptr; }
  client::Searching* searching() override { return nullptr; }
  client::Files* files() override { return nullptr; }
  client::Quitting* quitting() override { return nullptr; }

 private:
  std::chrono::sys_seconds date_and_time() const override {
    return std::chrono::sys_days(std::chrono::year(2026) / 1 / 1);
  }
  std::uint64_t today() const override { return fixed_day; }

  void copy(const std::string& /*text*/) override {}
  bool can_paste() const override { return false; }
  std::string paste() override { return {}; }

  Text label_of(const std::string& name) const override { return Text::verbatim(name); }

  PageServers servers_;
  PageStorage storage_;
  SeededEntropy entropy_{2};
};

}  // namespace hopline::test
