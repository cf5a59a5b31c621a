/// @file
/// The kernel that is running: who acts now, and what is ordered before them.
#pragma once

#include <dojo/sim/runtime.hpp>
#include <map>
#include <optional>
#include <vector>

#include "memory/allocation.hpp"
#include "symbols/finding.hpp"
#include "work/queue.hpp"

namespace dojo::sim::detail {

/// One iteration, or one lane of a team's thread.
struct Actor {
  /// How often the actor has made the access at one site.
  struct Visits {
    SiteId site;          ///< The access.
    std::uint32_t count;  ///< How often.
  };

  Segment segment = 0;            ///< What its accesses are stamped with.
  std::uint64_t position = 0;     ///< Its place among all threads; 32 neighbours are a warp.
  int nesting = 0;                ///< How many nested loops and `single`s it is inside.
  bool has_generator = false;     ///< Whether a random pool has locked a state for it.
  Address open_atomic = 0;        ///< What an atomic update has loaded and is yet to store.
  Address word_from_host = 0;     ///< The latest word that it loaded, if the host wrote that.
  Address polled = 0;             ///< What its latest atomic operation looked at.
  std::uint32_t idle_polls = 0;   ///< How often in a row it did so and changed nothing.
  Address atomic_call = 0;        ///< The user's call that made its latest atomic operation.
  int turns_to_give = 0;          ///< How many more times it lets others go between two such calls.
  Address loaded = 0;             ///< What that operation read, if it was a mere load.
  std::uint64_t loaded_word = 0;  ///< The value that it saw.
  std::uint32_t steps = 0;        ///< Its accesses to device memory so far.
  std::vector<Visits> visits;     ///< For matching its accesses with those of its neighbours.

  /// Makes this a new actor.
  void restart(Segment new_segment, std::uint64_t new_position);
};

/// The running iteration or team.
struct Unit {
  Segment begin = 0;             ///< Its first segment.
  bool has_acquired = false;     ///< Whether it has used an atomic.
  bool has_published = false;    ///< Whether it has released a lock or raised a flag.
  bool has_seen_others = false;  ///< Whether it may hold a lock, or know how far others have come.
};

/// What Range, MDRange and Team kernels have in common.
class KernelRun {
 public:
  /// Makes this the running kernel.
  KernelRun(Operation& queued, const Launch& kernel);
  virtual ~KernelRun();
  KernelRun(const KernelRun&) = delete;
  KernelRun& operator=(const KernelRun&) = delete;

  /// Returns whether the running actor comes after @p earlier, a segment of this kernel.
  [[nodiscard]] bool follows(Segment earlier) const;

  /// Returns who ran @p segment, as in `iteration 5`.
  [[nodiscard]] virtual std::string name_of_actor(Segment segment) const = 0;

  /// Returns the advice for a race between the running actor and @p earlier.
  [[nodiscard]] virtual const char* race_advice(Segment earlier, bool is_scratch) const = 0;

  /// Lets other iterations, or the other threads of the team, run for a while.
  virtual void yield() = 0;

  /// Notes an atomic update outside any nested loop, which may lack a `single`.
  virtual void note_bare_atomic(Address /*address*/, SiteId /*site*/) {}

  /// Stops the running actor for good: it has read what nobody has written.
  ///
  /// If another actor writes there later, that is a race, and the better report.
  [[noreturn]] void abandon_actor(Finding unwritten_read);

  /// Returns a place in this kernel, or its launch if no line of the user's is on the stack.
  [[nodiscard]] Place place(SiteId site, std::string role = {}) const {
    return {site, std::move(role), operation.queued_at};
  }

  /// Returns whether run_alone() is under way.
  [[nodiscard]] bool is_alone() const { return actor == &lone_actor_; }

  Operation& operation;             ///< Its entry in the queue.
  const Launch& launch;             ///< What was launched.
  Actor* actor = nullptr;           ///< Who runs now.
  bool is_kokkos_own = false;       ///< Whether it is one of Kokkos's fills and copies.
  Unit unit;                        ///< The actor's iteration or team.
  SiteId first_write = 0;           ///< Where the kernel first changed memory that outlives it.
  std::uint32_t polls_in_vain = 0;  ///< Turns of waiting loops since anything happened.
  /// The races between a plain load and an atomic, by the load's site. They are reported at the
  /// end, but for those that are then empty: their load is a first guess for a compare-and-swap.
  std::map<SiteId, std::optional<Finding>> loads_beside_atomics;
  std::vector<Allocation*> touched;             ///< The device Views that it has used.
  std::optional<Finding> first_unwritten_read;  ///< Reported at the end, unless it is a race.

 protected:
  /// Returns whether barriers order @p earlier, another actor's segment, before the running one.
  [[nodiscard]] virtual bool is_synchronised_with(Segment /*earlier*/) const { return false; }

  /// Runs @p work on a fibre, as an actor who comes after all others so far.
  void run_alone(const std::function<void()>& work);

  /// Starts a new iteration or team, whose first segment is @p begin.
  void begin_unit(Segment begin);

  /// Ends or interrupts it, just before @p end.
  void end_unit(Segment end);

 private:
  std::vector<bool> published_;
  Actor lone_actor_;
  std::vector<Segment> lone_segments_;
};

/// The kernel that is running, if any.
inline constinit KernelRun* running_kernel = nullptr;

}  // namespace dojo::sim::detail
