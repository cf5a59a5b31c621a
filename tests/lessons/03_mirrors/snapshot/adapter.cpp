#include "adapter.hpp"

#include <snapshot.hpp>

answer::Field::host_mirror_type answer::snapshot(Field field) {
  return ::snapshot<dojo::Exec>(field);
}
