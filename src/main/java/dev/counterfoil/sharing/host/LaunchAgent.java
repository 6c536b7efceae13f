package dev.counterfoil.sharing.host;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.model.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One of the user's launch agents on macOS. Its process ends by itself once it is no longer wanted. */
record LaunchAgent(Path folder, String name, List<String> command) implements Autostart {
    @Override
    public Optional<Message> enable() {
        String arguments = command.stream()
                .map(word -> "<string>" + word.replace("&", "&amp;").replace("<", "&lt;") + "</string>")
                .collect(Collectors.joining());
        try {
            Files.createDirectories(folder);
            Files.writeString(file(), """
                    <?xml version="1.0" encoding="UTF-8"?>
                    <plist version="1.0"><dict>
                    <key>Label</key><string>%s</string>
                    <key>ProgramArguments</key><array>%s</array>
                    <key>RunAtLoad</key><true/>
                    </dict></plist>
                    """.formatted(name, arguments));
        } catch (IOException e) {
            return Optional.of(Message.of("sharing.no-autostart", folder, Disk.why(e)));
        }
        // This fails if the agent is loaded already, and it is loaded at the next login in any case.
        HiddenProcess.succeeds(new ProcessBuilder("/bin/launchctl", "load", file().toString()));
        return Optional.empty();
    }

    @Override
    public boolean disable() {
        if (!Files.exists(file())) {
            return false;
        }
        HiddenProcess.succeeds(new ProcessBuilder("/bin/launchctl", "unload", file().toString()));
        return file().toFile().delete();
    }

    private Path file() {
        return folder.resolve(name + ".plist");
    }
}
