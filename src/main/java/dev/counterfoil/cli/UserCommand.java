package dev.counterfoil.cli;

import dev.counterfoil.model.Message;
import dev.counterfoil.values.Role;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "user",
        description = "Give database logins their roles, on PostgreSQL, MariaDB and MySQL.",
        subcommands = {UserCommand.Add.class, UserCommand.Show.class, UserCommand.Remove.class})
public final class UserCommand {
    private static JsonLine fields(String login, @Nullable Role role) {
        return new JsonLine().put("login", login).put("role", role);
    }

    @Command(name = "add", description = "Give an existing database login a role, in place of any it had.")
    static final class Add extends BookCommand {
        @Parameters(index = "0", paramLabel = "LOGIN", description = "The login.")
        String login;

        @Mixin
        RoleOption given;

        @Override
        public Exit run(Invocation invocation) {
            Role role = given.role;
            invocation.book().addUser(login, role);
            invocation.out().result(fields(login, role), Message.of("cli.user.added", login, JsonLine.word(role)));
            List<String> tables = invocation.book().counters().stream()
                    .filter(counter -> !counter.settings().archived())
                    .flatMap(counter -> Stream.ofNullable(counter.settings().link()))
                    .map(link -> link.table() + "." + link.valueColumn())
                    .distinct()
                    .toList();
            if (role != Role.AUDITOR && !tables.isEmpty()) {
                invocation.out().note(Message.of("cli.user.linked-tables", tables));
            }
            return Exit.DONE;
        }
    }

    @Command(name = "list", description = "List the logins that have a role.")
    static final class Show extends BookCommand {
        @Override
        public Exit run(Invocation invocation) {
            PeopleTable.print(invocation.book(), invocation.out());
            return Exit.DONE;
        }
    }

    @Command(name = "remove", description = "Take a login's role away, and end its connections and its invitation.")
    static final class Remove extends BookCommand {
        @Parameters(index = "0", paramLabel = "LOGIN", description = "The login.")
        String login;

        @Override
        public Exit run(Invocation invocation) {
            invocation.book().removeUser(login);
            invocation.out().result(fields(login, null), Message.of("cli.user.removed", login));
            return Exit.DONE;
        }
    }
}
