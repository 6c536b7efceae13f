package dev.counterfoil.sharing.host;

import dev.counterfoil.model.Message;
import dev.counterfoil.workstation.SavedConnection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How this computer's sharing stands.
 *
 * @param connection the saved connection to the shared book, or null before there is one
 * @param computer the name by which colleagues know this computer
 * @param addresses those at which the server can be reached now
 * @param autostart whether the server is to run from the user's login on
 * @param startsAtLogin whether it will
 * @param warnings what keeps, or may keep, colleagues from the book; each with its next step
 */
public record HostStatus(
        Phase phase,
        boolean running,
        @Nullable SavedConnection connection,
        String computer,
        List<String> addresses,
        int port,
        boolean autostart,
        boolean startsAtLogin,
        List<Message> warnings) {
    static final HostStatus NOT_SHARED =
            new HostStatus(Phase.NOT_SHARED, false, null, "", List.of(), 0, false, false, List.of());

    /** Stored by name. */
    public enum Phase {
        NOT_SHARED,
        /** The book is on its way into the server. */
        STARTING,
        SHARED,
        /** The book is on its way back. */
        STOPPING;

        /** Tells whether the server's files are, or may be, the only whole copy of the book. */
        boolean holdsBook() {
            return this == SHARED || this == STOPPING;
        }
    }

    public Message summary() {
        return switch (phase) {
            case NOT_SHARED -> Message.of("sharing.status.not-shared");
            case STARTING -> Message.of("sharing.status.starting");
            case STOPPING -> Message.of("sharing.status.stopping");

            case SHARED ->
                running
                        ? Message.of(
                                "sharing.status.running",
                                computer,
                                addresses.isEmpty() ? Message.of("sharing.status.no-address") : addresses,
                                port)
                        : Message.of("sharing.status.down", computer);
        };
    }

    /** Returns what the host's user needs to know while the book is shared. */
    public List<Message> advice() {
        if (phase != Phase.SHARED) {
            return List.of();
        }
        boolean alone = !addresses.isEmpty() && addresses.stream().allMatch(address -> address.startsWith("127."));
        return List.of(
                alone ? Message.of("sharing.status.loopback") : Message.of("sharing.status.firewall", port),
                Message.of(startsAtLogin ? "sharing.status.autostart" : "sharing.status.no-autostart"),
                Message.of("sharing.status.sleep"));
    }
}
