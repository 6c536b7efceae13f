package dev.counterfoil.sharing;

import dev.counterfoil.testing.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds and kills the server that a home folder hosts. */
public final class HostedServers {
    private HostedServers() {}

    /** Ends it and its children with SIGKILL, if it runs. */
    public static void kill(Path home) {
        Path lock = home.resolve("shared/data/postmaster.pid");
        if (!Files.exists(lock)) {
            return;
        }
        ProcessHandle.of(Long.parseLong(
                        Tools.unchecked(() -> Files.readAllLines(lock)).get(0)))
                .filter(server -> server.info().command().orElse("").endsWith("postgres"))
                .ifPresent(server -> {
                    List<ProcessHandle> all = Stream.concat(Stream.of(server), server.descendants())
                            .toList();
                    all.forEach(ProcessHandle::destroyForcibly);
                    // An orphan that nobody reaps counts as alive, but has lost its command.
                    Tools.until(
                            "the server has ended",
                            () -> all.stream()
                                    .allMatch(each -> each.info().command().isEmpty()));
                });
    }
}
