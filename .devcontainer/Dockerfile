FROM debian:12

# The first ./dojo obtains Kokkos and the libraries.
RUN apt-get update \
  && apt-get install -y --no-install-recommends \
    ca-certificates clangd-19 cmake g++ gdb git libomp-19-dev make ninja-build \
  && rm -rf /var/lib/apt/lists/* \
  && ln -s clangd-19 /usr/bin/clangd \
  && useradd --create-home --shell /bin/bash student
