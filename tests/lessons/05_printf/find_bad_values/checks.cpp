#include <dojo/backend.hpp>

namespace answer {

void find_bad_values(Kokkos::View<double*, dojo::Exec> values, double limit)
    DOJO_ADAPTER({ ::find_bad_values<dojo::Exec>(values, limit); });

}  // namespace answer

#include <dojo/checks.hpp>
#include <limits>
#include <string>
#include <vector>

#include "../shared.hpp"

using namespace dojo::check;

namespace {

struct Contaminated {
  double limit;
  std::vector<double> values;
  std::vector<double> repaired;
  std::vector<std::string> report;
  std::string description;  ///< The limit and the planted values, for a failure's message.
};

/// Good values, with one of each kind of bad or borderline value at irregular places among them.
Contaminated contaminated_values() {
  using Limits = std::numeric_limits<double>;
  const double limit = random_int(100, 200) + 0.25;
  Contaminated data{limit, {}, {}, {}, "The limit was " + testing::PrintToString(limit)};
  const auto add = [&](double value, double repaired, const std::string& verdict) {
    for (const double good : random_doubles(random_int(0, 9))) {
      data.values.push_back(good);
      data.repaired.push_back(good);
    }
    const std::string element = "values(" + std::to_string(data.values.size()) + ")";
    if (!verdict.empty()) data.report.push_back(element + " is " + verdict);
    data.description += ", " + element + " = " + testing::PrintToString(value);
    data.values.push_back(value);
    data.repaired.push_back(repaired);
  };
  for (const double sign : {1.0, -1.0}) {
    add(sign * limit, sign * limit, "");
    add(sign * (limit + 0.125), sign * limit, "too large");
    add(sign * Limits::max(), sign * limit, "too large");
    add(sign * Limits::infinity(), sign * limit, "infinite");
    add(sign * Limits::quiet_NaN(), 0, "NaN");
  }
  return data;
}

}  // namespace

TEST(FindBadValues, reports_each_bad_value) {
  const Contaminated data = contaminated_values();
  const auto values = on_device("values", data.values);
  const PrintingCall call = watch_printing([&] { answer::find_bad_values(values, data.limit); });
  DOJO_ASSERT(same_lines_in_any_order(call.printed.lines, data.report)) << data.description;
  DOJO_EXPECT(printed_in_kernel(call.events, data.report.size()));
  DOJO_EXPECT(arrived_before_return(call.printed));
}

TEST(FindBadValues, repairs_each_bad_value) {
  const Contaminated data = contaminated_values();
  const auto values = on_device("values", data.values);
  answer::find_bad_values(values, data.limit);
  DOJO_EXPECT(same_values("values", values, data.repaired))
      << "The limit was " << data.limit << ".";
}

TEST(FindBadValues, leaves_good_values_in_peace) {
  for (const int n : sizes) {
    const auto good = random_doubles(n);
    const auto values = on_device("values", good);
    const Printed printed = printed_by([&] { answer::find_bad_values(values, 100.5); });
    DOJO_ASSERT(same_lines_in_any_order(printed.lines, {}));
    DOJO_ASSERT(same_values("values", values, good));
  }
}
