package dev.counterfoil.sharing.host;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.NOT_ALLOWED;
import static dev.counterfoil.model.UnavailableException.Reason.FAILED;

import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Message;
import dev.counterfoil.sharing.ServerUrl;
import dev.counterfoil.sharing.host.HostStatus.Phase;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The private server as its notes describe it: which programs run it, and whether it is up. */
final class HostServer {
    private final Workstation workstation;
    private final Map<String, String> environment;
    private final HostNotes notes;
    private final Cluster cluster;

    HostServer(Workstation workstation, Map<String, String> environment) {
        this.workstation = workstation;
        this.environment = environment;
        this.notes = new HostNotes(workstation.hosted());
        this.cluster = new Cluster(workstation.hosted().folder());
    }

    boolean isRunning() {
        return cluster.isRunning(notes.listening());
    }

    /** Starts the server unless it runs, and returns once it answers. Its files are made only before the first move. */
    void bringUp() {
        Listening listening = notes.listening();
        if (!isRunning()) {
            requireOrdinaryUser();
            PostgresPrograms programs = programs(null);
            requireFree(listening);
            if (cluster.findMajor().isEmpty()) {
                cluster.create(programs, notes.superuserPassword());
            }
            cluster.start(programs, listening);
        }
        cluster.prepare(listening.port(), notes.superuserPassword(), notes.owner(), notes.ownerPassword());
        workstation.hosted().setLogin(connection().url(), notes.owner(), notes.ownerPassword());
    }

    void shutDown() {
        cluster.stop(candidates().findFirst(), notes.listening());
    }

    /** Returns how this computer reaches the server. */
    SavedConnection connection() {
        String colour = workstation
                .connections()
                .find(notes.connection())
                .map(SavedConnection::colour)
                .orElse(null);
        return new SavedConnection(
                notes.connection(), colour, url(List.of(Listening.LOOPBACK)), notes.owner(), null, null, false);
    }

    String url(List<String> hosts) {
        return ServerUrl.sharedBy(notes.computer(), hosts, notes.listening().port(), Cluster.DATABASE)
                .text(cluster.certificate());
    }

    /** Returns the programs that can run the server's files: only those of the major version that made them. */
    PostgresPrograms programs(@Nullable Path named) {
        Stream<PostgresPrograms> offered = named == null ? candidates() : Stream.of(PostgresPrograms.in(named));
        Integer needed = cluster.findMajor().orElse(null);
        if (needed != null) {
            return offered.filter(programs -> programs.major() == needed)
                    .findFirst()
                    .orElseThrow(() -> FAILED.because("sharing.other-version", needed, wayByBackup()));
        }
        if (notes.phase().holdsBook()) {
            throw FAILED.because("sharing.files-gone", workstation.hosted().folder(), wayByBackup());
        }
        return offered.findFirst().orElseThrow(PostgresPrograms::noneInstalled);
    }

    /** Those that ran it last come first; the others are looked for only if they are needed. */
    private Stream<PostgresPrograms> candidates() {
        return Stream.<Supplier<Stream<PostgresPrograms>>>of(
                        () -> notes.findPrograms().flatMap(PostgresPrograms::findIn).stream(),
                        () -> PostgresPrograms.installed(environment).stream())
                .flatMap(Supplier::get);
    }

    private Message wayByBackup() {
        return workstation
                .backups()
                .findNewest()
                .map(file -> Message.of("sharing.way-by-backup", file))
                .orElse(Message.of("sharing.way-by-own-backup"));
    }

    void requireFree(Listening listening) {
        if (!listening.isFree()) {
            throw CONFLICT.because(
                    notes.phase() == Phase.NOT_SHARED ? "sharing.port-taken" : "sharing.own-port-taken",
                    listening.port());
        }
    }

    static void requireOrdinaryUser() {
        if (ThisComputer.isRoot()) {
            throw NOT_ALLOWED.because("sharing.root");
        }
    }

    /** Returns how the sharing stands, with warnings that the caller has already. */
    HostStatus status(List<Message> earlier) {
        Phase phase = notes.phase();
        if (phase == Phase.NOT_SHARED) {
            return HostStatus.NOT_SHARED;
        }
        Listening listening = notes.listening();
        boolean running = isRunning();
        List<Message> warnings = new ArrayList<>(earlier);
        if (running) {
            try {
                programs(null);
            } catch (CounterfoilException gone) {
                warnings.add(Message.of("sharing.programs-gone"));
            }
        } else {
            findObstacle().ifPresent(warnings::add);
        }
        if (!listening.address().equals(Listening.EVERYWHERE)
                && listening.addresses().isEmpty()) {
            warnings.add(Message.of("sharing.listen-address-gone", listening.address()));
        }
        List<String> gone = new ArrayList<>(notes.invitedTo());
        gone.removeAll(listening.addressesWithPort());
        if (!gone.isEmpty()) {
            warnings.add(Message.of("sharing.address-changed", gone));
        }
        return new HostStatus(
                phase,
                running,
                phase == Phase.STARTING ? null : connection(),
                notes.computer(),
                listening.addresses(),
                listening.port(),
                notes.autostart(),
                notes.autostart() && !notes.entryFailed(),
                warnings);
    }

    /** Returns why the server, which is down, would not start. */
    private Optional<Message> findObstacle() {
        try {
            programs(null);
            requireFree(notes.listening());
            return Optional.empty();
        } catch (CounterfoilException e) {
            return Optional.of(e.description());
        }
    }
}
