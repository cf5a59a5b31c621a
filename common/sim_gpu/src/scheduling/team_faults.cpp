// What can go wrong in a team, and the words for it.
#include <algorithm>
#include <cstring>
#include <utility>

#include "core/text.hpp"
#include "reporting/naming.hpp"
#include "reporting/report.hpp"
#include "scheduling/team_run.hpp"

namespace dojo::sim::detail {
namespace {

const char* name_of_collective(const Collective& collective) {
  switch (collective.action) {
    case Collective::Action::broadcast:
      return "a broadcast";
    case Collective::Action::reduce:
      return "a nested reduction";
    case Collective::Action::scan:
      return "a nested scan";
    default:
      return collective.scope == Scope::lanes ? "a vector loop or single" : "a team_barrier";
  }
}

const char* divergence_advice(const Collective& collective) {
  if (collective.scope == Scope::lanes) {
    return "On a GPU the missing lanes leave their share undone, or the kernel hangs. Every lane "
           "must reach it: keep it out of single and out of other vector loops.";
  }
  return "On a GPU the kernel hangs or gives wrong results. Every thread must reach the same call: "
         "keep it out of single, out of TeamThreadRange loops, and out of branches on team_rank().";
}

}  // namespace

std::string TeamRun::name_of_lane(const Lane& lane) const {
  return text({shape_.vector_length > 1 ? text({"lane ", lane.lane, " of "}) : "", "thread ",
               lane.thread, " of team ", league_rank_});
}

std::string TeamRun::name_of_actor(Segment segment) const {
  if (segment >= phase_begin_ && segment - phase_begin_ < phase_owners_.size()) {
    return name_of_lane(lanes_[phase_owners_[segment - phase_begin_]]);
  }
  const auto after = std::partition_point(teams_.begin(), teams_.end(),
                                          [&](const auto& team) { return team.first <= segment; });
  if (after == teams_.begin() || segment >= phase_begin_) return "the reducer";
  return text({"a thread of team ", std::prev(after)->second});
}

const char* TeamRun::race_advice(Segment earlier, bool is_scratch) const {
  if (earlier < unit.begin) {
    return "On a GPU teams run at the same time, and no barrier orders two teams. Use an atomic, "
           "or give each team elements of its own.";
  }
  if (lanes_[phase_owners_[earlier - phase_begin_]].thread == running_lane().thread) {
    return "On a GPU every lane of a thread runs the code outside a vector loop, at the same time. "
           "Put what is to happen once into single(PerThread), and sum with a nested "
           "parallel_reduce.";
  }
  if (is_scratch) {
    return "On a GPU the threads of a team run at the same time, and a nested loop ends with no "
           "barrier. Put team_barrier() between the two accesses; if each thread needs a value of "
           "its own, use thread_scratch.";
  }
  return "On a GPU the threads of a team run at the same time. Put team_barrier() between the two "
         "accesses, use an atomic, or put what is to happen once per team into single(PerTeam).";
}

void TeamRun::check_same_collective(std::span<Lane> lanes) const {
  const Lane& first = lanes.front();
  for (const Lane& other : lanes) {
    if (other.waits_at == first.waits_at) continue;
    if (first_unwritten_read) fail(Kind::bad_memory, *first_unwritten_read);
    fail(Kind::teams, {text({"in ", operation.name, ", not every ",
                             first.waits_in->scope == Scope::lanes ? "lane" : "thread",
                             " reaches the same call of ", name_of_collective(*first.waits_in)}),
                       {place(first.waits_at, name_of_lane(first) + " waits"),
                        place(other.waits_at, name_of_lane(other) + " waits")},
                       divergence_advice(*first.waits_in)});
  }
}

void TeamRun::check_all_finished() const {
  const auto stuck = std::find_if(lanes_.begin(), lanes_.end(),
                                  [](const Lane& lane) { return lane.waits_in != nullptr; });
  if (stuck == lanes_.end()) return;
  const Collective& collective = *stuck->waits_in;
  const auto missing = std::find_if(lanes_.begin(), lanes_.end(), [&](const Lane& lane) {
    if (collective.scope == Scope::lanes && lane.thread != stuck->thread) return false;
    return lane.waits_in == nullptr || lane.waits_at != stuck->waits_at;
  });
  Finding finding{text({"in ", operation.name, ", ", name_of_lane(*missing), " never reaches ",
                        name_of_collective(collective)}),
                  {place(stuck->waits_at, name_of_lane(*stuck) + " waits")},
                  divergence_advice(collective)};
  if (missing->waits_in != nullptr) {
    finding.places.push_back(place(missing->waits_at, name_of_lane(*missing) + " waits"));
  }
  fail(Kind::teams, finding);
}

void TeamRun::check_team_scan(const Collective& scan) {
  const int threads = shape_.team_size;
  const int lanes = shape_.vector_length;
  const auto object = [&](const std::string& what, const char* advice) {
    fail(Kind::teams, {text({operation.name, " scans ", what, " in a team of ", threads,
                             " with vector length ", lanes}),
                       {place(running_lane().waits_at)},
                       advice});
  };
  // Within one warp the lanes repeat each other's steps in time, which does no harm.
  if (lanes > 1 && threads * lanes > warp_size) {
    object("over threads",
           "CUDA's scan counts on one lane per thread, and with more its sums are wrong. Use a "
           "vector length of 1 for this kernel.");
  }
  if (scan.spans_teams && (lanes > 1 || (threads > warp_size && threads % warp_size != 0))) {
    object("into a counter of all teams",
           "CUDA adds a wrong total to the counter. Use a vector length of 1, and a team of up to "
           "32 threads or a multiple of 32.");
  }
  if ((threads + 1) * scan.reducer.value_bytes > collective_bytes(threads)) {
    object(text({"values of ", scan.reducer.value_bytes, " bytes"}),
           "CUDA keeps 8 bytes per thread for a scan, and more overwrite the team's scratch. Scan "
           "each member by itself.");
  }
}

void TeamRun::object_to_vector_scan(Caller caller) {
  fail(Kind::teams,
       {text({operation.name, " scans over a ThreadVectorRange that does not start at 0"}),
        {place(kernel_site(caller))},
        "CUDA ignores the start, and calls the body from index 0. Scan over a count, and add the "
        "start to the index."});
}

void TeamRun::suspect_nested_split(Caller caller) {
  if (shape_.team_size < 2 || std::exchange(has_nested_split_, true)) return;
  suspect({text({"in ", operation.name,
                 ", a loop over the team's threads stands inside another nested loop or a single"}),
           {place(kernel_site(caller))},
           "Each thread that gets there runs only its own share, and the rest is left undone. "
           "Inside a TeamThreadRange, use a ThreadVectorRange or a plain for loop."});
}

void TeamRun::note_bare_atomic(Address address, SiteId site) {
  if (is_alone()) return;
  if (bare_atomic_.made_by.empty())
    bare_atomic_ = {address, site, std::vector<bool>(lanes_.size())};
  if (bare_atomic_.address == address) bare_atomic_.made_by[&running_lane() - lanes_.data()] = true;
}

void TeamRun::look_for_missing_single() {
  if (shape_.team_size < 2) return;
  const auto& made_by = bare_atomic_.made_by;
  if (!made_by.empty() && std::find(made_by.begin(), made_by.end(), false) == made_by.end()) {
    suspect({text({"in ", operation.name, ", each of a team's ", shape_.team_size,
                   " threads makes the same atomic update of ", name_at(bare_atomic_.address)}),
             {place(bare_atomic_.site)},
             "Every thread runs the whole kernel; on a CPU a team often has just one. Put what is "
             "to happen once per team into Kokkos::single(Kokkos::PerTeam(team), ...)."});
  }

  if (launch.pattern != Pattern::reduce) return;
  const auto is_equal = [&](std::size_t a, std::size_t b) {
    return std::memcmp(partial(a), partial(b), launch.reducer.value_bytes) == 0;
  };
  if (is_equal(1, lanes_.size() + 1)) return;  // The identity.
  for (std::size_t k = 0; k < lanes_.size(); k += shape_.vector_length) {
    if (!is_equal(1, 1 + k)) return;
  }
  suspect({text({"in ", operation.name, ", each of a team's ", shape_.team_size,
                 " threads adds the same value to the reduction"}),
           {place(operation.queued_at)},
           "Every thread receives the total of a nested reduction. If it is to count once, add it "
           "inside Kokkos::single(Kokkos::PerTeam(team), ...)."});
}

}  // namespace dojo::sim::detail
