package dev.counterfoil.workstation;

import com.github.javakeyring.Keyring;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.Trouble;
import java.util.Optional;

/** The Secret Service on Linux, the Keychain on macOS and the Credential Manager on Windows. */
record SystemKeyring(Log log) implements Passwords {
    private static final String SERVICE = "Counterfoil";

    @Override
    public Optional<String> find(String account) {
        try (Keyring keyring = Keyring.create()) {
            return Optional.ofNullable(keyring.getPassword(SERVICE, account));
        } catch (Exception e) {
            log.error("The keyring gave no password for " + account, e);
            return Optional.empty();
        }
    }

    @Override
    public void save(String account, String password) {
        try (Keyring keyring = Keyring.create()) {
            keyring.setPassword(SERVICE, account, password);
        } catch (Exception e) {
            throw new InvalidInputException(Message.of("workstation.no-keyring").marked(Trouble.NO_KEYRING), e);
        }
    }

    @Override
    public void remove(String account) {
        try (Keyring keyring = Keyring.create()) {
            keyring.deletePassword(SERVICE, account);
        } catch (Exception e) {
            log.error("The keyring did not remove the password for " + account, e);
        }
    }
}
