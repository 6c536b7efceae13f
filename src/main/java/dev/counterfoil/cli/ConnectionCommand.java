package dev.counterfoil.cli;

import dev.counterfoil.cli.InviteCommand.HostOption;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.sharing.Inviter;
import dev.counterfoil.workstation.SavedConnection;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "connection",
        subcommands = {
            ConnectionCommand.Add.class,
            ConnectionCommand.Show.class,
            ConnectionCommand.Remove.class,
            ConnectionCommand.Export.class
        })
public final class ConnectionCommand {
    private static JsonLine fields(SavedConnection connection) {
        return new JsonLine()
                .put("name", connection.name())
                .put("url", connection.location())
                .put("login", connection.login())
                .put("colour", connection.colour())
                .put("driver", connection.driverJar())
                .put("certificate", connection.clientCertificate())
                .put("keyring", connection.passwordSaved());
    }

    @Command(name = "add")
    static final class Add extends BookCommand {
        @Parameters(index = "0", paramLabel = "NAME")
        String name;

        @Parameters(index = "1", paramLabel = "URL")
        String url;

        @Option(names = "--login", paramLabel = "LOGIN")
        private @Nullable String login;

        @Option(names = "--save-password")
        boolean savePassword;

        @Option(names = "--colour", paramLabel = "#RRGGBB")
        private @Nullable String colour;

        @Option(names = "--driver", paramLabel = "JAR")
        private @Nullable Path driver;

        @Option(names = "--certificate", paramLabel = "FILE")
        private @Nullable Path certificate;

        @Option(names = "--replace")
        boolean replace;

        @Override
        public Exit run(Invocation invocation) {
            if (colour != null && !colour.matches("#\\p{XDigit}{6}")) {
                throw InvalidInputException.because("cli.connection.not-a-colour", colour);
            }
            if (!replace && invocation.workstation().connections().find(name).isPresent()) {
                throw InvalidInputException.because("cli.connection.name-taken", name);
            }
            SavedConnection saved = invocation
                    .workstation()
                    .connections()
                    .save(
                            new SavedConnection(name, colour, url, login, driver, certificate, true),
                            savePassword ? password(invocation) : null);
            invocation.out().result(fields(saved), Message.of("cli.connection.saved", saved.name()));
            if (invocation.workstation().isFile(saved)) {
                invocation.out().note(Message.of("sharing.file-is-for-one"));
            }
            return Exit.DONE;
        }

        private String password(Invocation invocation) {
            return invocation
                    .findPassword()
                    .or(() -> invocation.askPassword(name))
                    .orElseThrow(
                            () -> InvalidInputException.because("cli.connection.no-password", Invocation.PASSWORD));
        }
    }

    @Command(name = "list")
    static final class Show extends BookCommand {
        @Override
        public Exit run(Invocation invocation) {
            TextTable table = invocation.out().table(Message.of("cli.connection.headings"));
            for (SavedConnection each : invocation.workstation().connections().list()) {
                table.add(
                        fields(each),
                        each.name(),
                        each.location(),
                        each.login(),
                        each.passwordSaved() ? Message.of("cli.connection.in-keyring") : null);
            }
            table.finish(Message.of(
                    "cli.connection.none", invocation.workstation().local().url()));
            return Exit.DONE;
        }
    }

    @Command(name = "export")
    static final class Export extends BookCommand {
        @Parameters(index = "0", paramLabel = "NAME")
        String name;

        @Option(names = "--out", paramLabel = "FILE", required = true)
        Path file;

        @Mixin
        HostOption host;

        @Override
        public Exit run(Invocation invocation) {
            SavedConnection connection = invocation.workstation().choose(name);
            Inviter.Written written = host.inviter(invocation, connection).export(file);
            written.warnings().forEach(invocation.out()::warn);
            return invocation.answer(
                    new JsonLine().put("name", connection.name()).put("file", file),
                    Message.of("invitation.exported", file));
        }
    }

    @Command(name = "remove")
    static final class Remove extends BookCommand {
        @Parameters(index = "0", paramLabel = "NAME")
        String name;

        @Override
        public Exit run(Invocation invocation) {
            if (!invocation.workstation().connections().remove(name)) {
                throw InvalidInputException.because("cli.connection.missing", name);
            }
            return invocation.answer(new JsonLine().put("name", name), Message.of("cli.connection.removed", name));
        }
    }
}
