name: Warden
definition: One of the White Council’s enforcers.
see: enchanted-items/warden-sword
