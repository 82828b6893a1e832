# It starts with nobody, so that no member is written to before someone has chosen who.
name: Readers of the digest
any: []
