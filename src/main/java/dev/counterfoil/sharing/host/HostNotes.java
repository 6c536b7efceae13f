package dev.counterfoil.sharing.host;

import static dev.counterfoil.model.UnavailableException.Reason.FAILED;

import dev.counterfoil.values.RandomPasswords;
import dev.counterfoil.workstation.HostedBook;
import dev.counterfoil.workstation.SavedConnection;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the host remembers between runs, by name and type. Each step is noted before it is taken. */
record HostNotes(HostedBook store) {
    HostStatus.Phase phase() {
        return store.find("phase").map(HostStatus.Phase::valueOf).orElse(HostStatus.Phase.NOT_SHARED);
    }

    void setPhase(HostStatus.Phase phase) {
        store.put(Map.of("phase", phase.name()));
    }

    /** Notes that sharing begins, with what then stays the same until it ends. */
    void begin(SavedConnection source, String connection, Listening listening) {
        // The account's name, so that the history names the same person before and after.
        String account = System.getProperty("user.name", "").replaceAll("[^\\p{L}\\p{N} ._-]", "");
        boolean usable = account.matches("(?!pg_|counterfoil_|public$|none$).{1,20}");
        Map<String, String> notes = new HashMap<>(notesOf(listening));
        notes.putAll(Map.ofEntries(
                Map.entry("phase", HostStatus.Phase.STARTING.name()),
                Map.entry("source.name", source.name()),
                Map.entry(HostedBook.SOURCE, source.url()),
                Map.entry("connection", connection),
                Map.entry("computer", ThisComputer.name()),
                Map.entry("owner", usable ? account : "host"),
                Map.entry("owner.password", RandomPasswords.next()),
                Map.entry("superuser.password", RandomPasswords.next())));
        store.put(notes);
    }

    /** Returns the book that was, or is being, moved into the server. */
    SavedConnection source() {
        return SavedConnection.of(get("source.name"), get(HostedBook.SOURCE));
    }

    /** Returns the name of the saved connection. */
    String connection() {
        return get("connection");
    }

    String computer() {
        return get("computer");
    }

    String owner() {
        return get("owner");
    }

    String ownerPassword() {
        return get("owner.password");
    }

    String superuserPassword() {
        return get("superuser.password");
    }

    Listening listening() {
        return new Listening(get("listen"), Integer.parseInt(get("port")), list("networks"));
    }

    void setListening(Listening listening) {
        store.put(notesOf(listening));
    }

    private static Map<String, String> notesOf(Listening listening) {
        return Map.of(
                "listen", listening.address(),
                "port", Integer.toString(listening.port()),
                "networks", String.join(" ", listening.networks()));
    }

    Optional<Path> findPrograms() {
        return store.find("programs").map(Path::of);
    }

    void setPrograms(Path folder) {
        store.put(Map.of("programs", folder.toString()));
    }

    boolean autostart() {
        return store.find("autostart").map(Boolean::parseBoolean).orElse(true);
    }

    void setAutostart(boolean wanted) {
        store.put(Map.of("autostart", Boolean.toString(wanted)));
    }

    /** Tells whether the start-up entry could not be made, or not be run, when that was last tried. */
    boolean entryFailed() {
        return store.find("entry-failed").map(Boolean::parseBoolean).orElse(false);
    }

    void setEntryFailed(boolean failed) {
        store.put(Map.of("entry-failed", Boolean.toString(failed)));
    }

    /** Returns each address, with its port, that the latest invitation gave. */
    List<String> invitedTo() {
        return list("invited-to");
    }

    void setInvitedTo(List<String> addresses) {
        store.put(Map.of("invited-to", String.join(" ", addresses)));
    }

    private List<String> list(String note) {
        return store.find(note).stream()
                .flatMap(text -> Stream.of(text.split(" ", -1)))
                .filter(item -> !item.isEmpty())
                .toList();
    }

    private String get(String note) {
        return store.find(note).orElseThrow(() -> FAILED.because("sharing.notes-damaged", store.folder(), note));
    }
}
