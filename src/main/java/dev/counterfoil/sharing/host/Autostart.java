package dev.counterfoil.sharing.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Platform;
import dev.counterfoil.model.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The entry that runs {@code share serve} for one data folder, from the user's login on. */
public interface Autostart {
    /** Makes the entry and runs it now. Returns what went wrong, which does not stop the sharing. */
    Optional<Message> enable();

    /** Removes the entry, and tells whether there was one. */
    boolean disable();

    static Autostart of(Map<String, String> environment, Path data) {
        String name = "counterfoil-share-"
                + UUID.nameUUIDFromBytes(data.toString().getBytes(UTF_8))
                        .toString()
                        .substring(0, 8);
        List<String> command = new ArrayList<>(OwnProgram.command());
        command.addAll(List.of("share", "serve", "--folder", data.toString()));
        if (Platform.isWindows()) {
            return new WindowsRunKey(data, name, command);
        }
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        if (Platform.isMac()) {
            return new LaunchAgent(home.resolve("Library/LaunchAgents"), name, command);
        }
        String config = environment.getOrDefault("XDG_CONFIG_HOME", "");
        Path units = (config.startsWith("/") ? Path.of(config) : home.resolve(".config")).resolve("systemd/user");
        return new SystemdUnit(units, name + ".service", command, environment);
    }
}
