// Things by an id that cannot be guessed. Every datagram looks one up, and at thousands of players that is
// mostly waiting for memory: so an id's low bits are its slot, and the things lie side by side.
#pragma once

#include <cstdint>
#include <list>
#include <memory_resource>
#include <vector>

#include "common/protocol/entropy.hpp"
#include "common/sim/prefetch.hpp"

namespace hopline::server {

// `T` has a member `id`, which the table sets.
template <class T>
class IdTable {
 public:
  explicit IdTable(Entropy& entropy) : entropy_(entropy) {}

  // It stays where it is until it is erased. No id is 0.
  T& add(T thing) {
    if (2 * things_.size() >= slots_.size()) grow();

    thing.id = free_id();
    const auto added = things_.insert(things_.end(), std::move(thing));
    slot_of(added->id) = {added->id, added};
    return *added;
  }

  void erase(std::uint32_t id) {
    Slot& slot = slot_of(id);
    slot.id = 0;
    things_.erase(slot.thing);
  }

  T* find(std::uint32_t id) {
    const Slot& slot = slot_of(id);
    return slot.id == id && id != 0 ? &*slot.thing : nullptr;
  }

  // The two steps of `find`, each of which waits for memory.
  void prefetch_slot(std::uint32_t id) { prefetch(slot_of(id).id); }
  void prefetch_thing(std::uint32_t id) {
    if (const T* thing = find(id)) prefetch(*thing);
  }

  auto begin() { return things_.begin(); }
  auto end() { return things_.end(); }
  auto begin() const { return things_.begin(); }
  auto end() const { return things_.end(); }

 private:
  struct Slot {
    std::uint32_t id = 0;
    std::pmr::list<T>::iterator thing;
  };

  Slot& slot_of(std::uint32_t id) { return slots_[id & (slots_.size() - 1)]; }

  std::uint32_t free_id() {
    for (;;) {
      const auto id = entropy_.number<std::uint32_t>();
      if (id != 0 && slot_of(id).id == 0) return id;
    }
  }

  // Ids that differ in their low bits still do with one bit more.
  void grow() {
    slots_.assign(2 * slots_.size(), {});
    for (auto thing = things_.begin(); thing != things_.end(); ++thing)
      slot_of(thing->id) = {thing->id, thing};
  }

  Entropy& entropy_;
  std::pmr::unsynchronized_pool_resource pool_;
  std::pmr::list<T> things_{&pool_};
  std::vector<Slot> slots_{16};  // a power of two, and at most half full
};

}  // namespace hopline::server
