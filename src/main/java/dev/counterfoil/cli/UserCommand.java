package dev.counterfoil.cli;

import dev.counterfoil.model.Role;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "user",
        description = "Give database logins their roles, on PostgreSQL, MariaDB and MySQL.",
        subcommands = {UserCommand.Add.class, UserCommand.Show.class, UserCommand.Remove.class})
final class UserCommand {
    private static Fields fields(String login, @Nullable Role role) {
        return new Fields().put("login", login).put("role", role);
    }

    @Command(name = "add", description = "Give an existing database login a role, in place of any it had.")
    static final class Add extends BookCommand {
        @Parameters(index = "0", paramLabel = "LOGIN", description = "The login.")
        String login;

        @Option(
                names = "--role",
                paramLabel = "ROLE",
                required = true,
                description = "auditor (reads), clerk (also issues and voids) or admin.")
        Role role;

        @Override
        Exit run(Session session) {
            session.book().addUser(login, role);
            session.out().result(fields(login, role), login + " now has the role " + Fields.word(role) + ".");
            List<String> tables = session.book().counters().stream()
                    .filter(counter -> !counter.settings().archived())
                    .flatMap(counter -> Stream.ofNullable(counter.settings().link()))
                    .map(link -> link.table() + "." + link.valueColumn())
                    .distinct()
                    .toList();
            if (role != Role.AUDITOR && !tables.isEmpty()) {
                session.out()
                        .note("To issue from linked counters, the login must also be allowed to read their tables and"
                                + " to update " + String.join(", ", tables)
                                + ". Those belong to other programs, so grant that yourself.");
            }
            return Exit.DONE;
        }
    }

    @Command(name = "list", description = "List the logins that have a role.")
    static final class Show extends BookCommand {
        @Override
        Exit run(Session session) {
            Table table = session.out().table("LOGIN", "ROLE");
            session.book().users().forEach((login, role) -> table.add(fields(login, role), login, Fields.word(role)));
            table.finish();
            return Exit.DONE;
        }
    }

    @Command(name = "remove", description = "Take a login's role away. The login itself stays.")
    static final class Remove extends BookCommand {
        @Parameters(index = "0", paramLabel = "LOGIN", description = "The login.")
        String login;

        @Override
        Exit run(Session session) {
            session.book().removeUser(login);
            session.out().result(fields(login, null), login + " no longer has a role.");
            return Exit.DONE;
        }
    }
}
