package dev.counterfoil.workstation;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.Trouble;
import java.util.Optional;

/** Stands in for a computer that has no keyring. */
public final class NoKeyring implements Passwords {
    @Override
    public Optional<String> find(String account) {
        return Optional.empty();
    }

    @Override
    public void save(String account, String password) {
        throw new InvalidInputException(Message.of("workstation.no-keyring").marked(Trouble.NO_KEYRING));
    }

    @Override
    public void remove(String account) {}
}
