#pragma once
#include <cstddef>
#include <dojo/backend.hpp>
#include <memory>
#include <vector>

namespace answer {

using Extents = std::vector<std::size_t>;

enum class Access : char { ro, wo, rw };
enum class Where : char { host, device };

/// A View that the array has lent out.
struct Lent {
  double* data;
  Extents extents;
  bool is_const;
};

/// The answer's TrackedArray of doubles.
class Tracked {
 public:
  explicit Tracked(const Extents& shape);
  [[nodiscard]] Extents shape() const;
  /// A View of rank 1.
  Lent view(Access access, Where where);
  /// A View of rank 2 (to read and write), 3 (to read) or 4 (to write).
  Lent view_of_rank(int rank, Where where);
  void resize(const Extents& shape);

  static void relax(const dojo::Exec& exec, double rate, Tracked& target, Tracked& temperature,
                    Tracked& change);

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace answer
