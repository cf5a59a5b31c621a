#include "adapter.hpp"

#include <space_registry.hpp>

namespace answer {
namespace {

struct Given {
  static constexpr const char* name = "Given";
  using space = dojo::Exec;
};

struct Twin {
  [[maybe_unused]] static constexpr const char* name = "Twin";
  using space = dojo::Exec;
};

struct Abacus {
  static constexpr const char* name = "Abacus";
};

struct Loom {
  [[maybe_unused]] static constexpr const char* name = "Loom";
};

using OwnList = ::BackendList<Abacus, Given, Loom, Twin>;

template <class Tag>
TagFacts facts_of_tag() {
  return {Tag::name, ::is_available<Tag>};
}

SpaceFacts facts_of(const ::AnySpace& space) {
  return {space.name(), space.concurrency(), space.host_can_read()};
}

::SpaceRegistry registry_of(List list) {
  if (list == List::all_backends) return ::SpaceRegistry(::AllBackends{});
  return ::SpaceRegistry(OwnList{});
}

}  // namespace

std::vector<TagFacts> tags() {
  return {facts_of_tag<::SerialBackend>(),
          facts_of_tag<::OpenMPBackend>(),
          facts_of_tag<::ThreadsBackend>(),
          facts_of_tag<::CudaBackend>(),
          facts_of_tag<::HipBackend>(),
          facts_of_tag<::SyclBackend>(),
          facts_of_tag<Given>(),
          facts_of_tag<Abacus>()};
}

int count_available(List list) {
  return list == List::all_backends ? ::count_available(::AllBackends{})
                                    : ::count_available(OwnList{});
}

int count_available_in_empty_list() { return ::count_available(::BackendList<>{}); }

SpaceFacts facts_of_handle() { return facts_of(*::make_handle<dojo::Exec>()); }

std::vector<std::string> available(List list) { return registry_of(list).available(); }

std::vector<std::string> disabled(List list) { return registry_of(list).disabled(); }

Made make(List list, const std::string& name) {
  try {
    const auto space = registry_of(list).make(name);
    if (!space) return {};
    return {facts_of(*space), "", ""};
  } catch (const ::UnknownBackend& error) {
    return {std::nullopt, "UnknownBackend", error.what()};
  } catch (const ::DisabledBackend& error) {
    return {std::nullopt, "DisabledBackend", error.what()};
  } catch (const std::exception& error) {
    return {std::nullopt, "another exception", error.what()};
  }
}

void axpy(double a, const std::vector<double>& x, std::vector<double>& y) {
  ::make_handle<dojo::Exec>()->axpy(a, x, y);
}

}  // namespace answer
