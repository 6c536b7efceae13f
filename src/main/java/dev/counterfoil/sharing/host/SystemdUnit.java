package dev.counterfoil.sharing.host;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.model.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A unit of the user's own systemd. It is enabled by its link alone, so it holds even if systemd cannot be told now. */
record SystemdUnit(Path folder, String name, List<String> command, Map<String, String> environment)
        implements Autostart {
    @Override
    public Optional<Message> enable() {
        // SIGINT is PostgreSQL's fast shutdown. On SIGTERM it would wait for every colleague to leave.
        String unit = """
                [Unit]
                Description=Counterfoil's shared book

                [Service]
                ExecStart=%s
                Environment=LC_ALL=C.UTF-8
                Restart=on-failure
                RestartSec=10
                KillSignal=SIGINT
                SuccessExitStatus=130

                [Install]
                WantedBy=default.target
                """.formatted(command.stream().map(SystemdUnit::quoted).collect(Collectors.joining(" ")));
        try {
            Files.createDirectories(Disk.folderOf(link()));
            Files.writeString(folder.resolve(name), unit);
            Files.deleteIfExists(link());
            Files.createSymbolicLink(link(), folder.resolve(name));
        } catch (IOException e) {
            return Optional.of(Message.of("sharing.no-autostart", folder, Disk.why(e)));
        }
        return systemctl("daemon-reload") && systemctl("start", name)
                ? Optional.empty()
                : Optional.of(Message.of("sharing.no-systemd"));
    }

    @Override
    public boolean disable() {
        if (!Files.exists(folder.resolve(name))) {
            return false;
        }
        systemctl("stop", name);
        link().toFile().delete();
        folder.resolve(name).toFile().delete();
        systemctl("daemon-reload");
        return true;
    }

    private Path link() {
        return folder.resolve("default.target.wants").resolve(name);
    }

    private boolean systemctl(String... arguments) {
        ProcessBuilder call = new ProcessBuilder("/usr/bin/env", "systemctl", "--user");
        call.command().addAll(List.of(arguments));
        call.environment().clear();
        call.environment().putAll(environment);
        return HiddenProcess.succeeds(call);
    }

    private static String quoted(String word) {
        return '"'
                + word.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("%", "%%")
                        .replace("$", "$$")
                + '"';
    }
}
