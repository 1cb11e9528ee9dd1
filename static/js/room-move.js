// The link's secret is in its fragment, which a browser never sends: the form posts it when the button is pressed.

const secret = document.querySelector("[name=secret]");
if (secret) {
  secret.value = location.hash.slice(1);
  secret.form.querySelector("button").disabled = false;
}
