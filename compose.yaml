# DOMAIN=game.example.org docker compose up --detach --build
services:
  game:
    build: .
    restart: unless-stopped
    environment:
      CHOMPDUEL_PUBLIC_URL: https://${DOMAIN:?name the host name that players will use}
      CHOMPDUEL_TRUST_PROXY: 'true'
      # Each of these is taken from the shell or from .env. An empty one keeps its default.
      CHOMPDUEL_REGISTRATION: ${CHOMPDUEL_REGISTRATION:-}
      CHOMPDUEL_PRIVATE: ${CHOMPDUEL_PRIVATE:-}
      CHOMPDUEL_CONTACT: ${CHOMPDUEL_CONTACT:-}
      CHOMPDUEL_BASE_PATH: ${CHOMPDUEL_BASE_PATH:-}
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to game:8080
    ports:
      - '80:80'
      - '443:443'
      - '443:443/udp'
    volumes:
      - certificates:/data

volumes:
  data:
  certificates:
