package dev.counterfoil.cli;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.sharing.host.Host;
import dev.counterfoil.sharing.host.HostOptions;
import dev.counterfoil.sharing.host.HostStatus;
import dev.counterfoil.sharing.host.ServerWatch;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "share",
        subcommands = {
            ShareCommand.Start.class,
            ShareCommand.Status.class,
            ShareCommand.Stop.class,
            ShareCommand.Serve.class
        })
public final class ShareCommand {
    static Host host(Invocation invocation) {
        return new Host(invocation.workstation(), invocation.terminal().environment());
    }

    private static void show(HostStatus status, Output out) {
        boolean begun = status.phase() != HostStatus.Phase.NOT_SHARED;
        SavedConnection connection = status.connection();
        out.result(
                new JsonLine()
                        .put("shared", status.phase() == HostStatus.Phase.SHARED)
                        .put("phase", status.phase())
                        .put("running", status.running())
                        .put("connection", connection == null ? null : connection.name())
                        .put("computer", begun ? status.computer() : null)
                        .put("addresses", begun ? String.join(" ", status.addresses()) : null)
                        .put("port", begun ? status.port() : null)
                        .put("autostart", status.autostart()),
                status.summary());
        status.advice().forEach(out::text);
        status.warnings().forEach(out::warn);
    }

    @Command(name = "start")
    static final class Start extends BookCommand {
        @Option(names = "--listen", paramLabel = "ADDRESS")
        private @Nullable String listen;

        @Option(names = "--port", paramLabel = "N")
        private @Nullable Integer port;

        @Option(names = "--allow", paramLabel = "NETWORK")
        List<String> networks = new ArrayList<>();

        @Option(names = "--postgres", paramLabel = "DIR")
        private @Nullable Path programs;

        @Option(names = "--no-autostart")
        boolean noAutostart;

        @Option(names = "--autostart")
        boolean autostart;

        @Override
        public Exit run(Invocation invocation) {
            if (autostart && noAutostart) {
                throw InvalidInputException.because("cli.not-both", "--autostart", "--no-autostart");
            }
            boolean named = !databases.isEmpty()
                    || invocation
                            .terminal()
                            .findVariable("COUNTERFOIL_DB")
                            .filter(name -> !name.equals(Host.CONNECTION))
                            .isPresent();
            HostStatus status = host(invocation)
                    .start(
                            named ? invocation::connection : invocation.workstation()::local,
                            new HostOptions(
                                    listen, port, programs, networks, (noAutostart || autostart) ? !noAutostart : null),
                            invocation.out().progress(Message.of("sharing.working")));
            show(status, invocation.out());
            invocation.out().text(Message.of("sharing.started", status.connection()));
            return Exit.DONE;
        }
    }

    @Command(name = "status")
    static final class Status extends BookCommand {
        @Override
        public Exit run(Invocation invocation) {
            HostStatus status = host(invocation).status();
            Output out = invocation.out();
            show(status, out);
            SavedConnection connection = status.connection();
            if (connection == null || !status.running() || status.phase() != HostStatus.Phase.SHARED) {
                return status.phase() == HostStatus.Phase.NOT_SHARED ? Exit.DONE : Exit.UNAVAILABLE;
            }
            if (!out.isJson()) {
                out.text("");
                PeopleTable.print(invocation.open(connection, null), out);
            }
            return Exit.DONE;
        }
    }

    @Command(name = "stop")
    static final class Stop extends BookCommand {
        @Option(names = "--from-backup", paramLabel = "FILE", arity = "0..1")
        private @Nullable String backup;

        @Override
        public Exit run(Invocation invocation) {
            Host host = host(invocation);
            Output out = invocation.out();
            Progress progress = out.progress(Message.of("sharing.working"));
            Path restored = null;
            if (backup != null) {
                restored = host.stopFromBackup(backup.isEmpty() ? null : Path.of(backup), progress);
            } else {
                host.stop(progress);
            }
            out.result(
                    new JsonLine().put("shared", false).put("backup", restored),
                    restored == null
                            ? Message.of("sharing.stopped")
                            : Message.of("sharing.stopped-from-backup", restored));
            return Exit.DONE;
        }
    }

    @Command(name = "serve")
    static final class Serve extends BookCommand {
        @Option(names = "--folder", paramLabel = "DIR")
        private @Nullable Path folder;

        @Override
        public Exit run(Invocation invocation) {
            ServerWatch.run(
                    folder == null ? invocation.workstation() : Workstation.at(folder.normalize()),
                    invocation.terminal().environment());
            return Exit.DONE;
        }
    }
}
